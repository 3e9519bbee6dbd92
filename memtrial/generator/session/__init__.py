"""One session, from what it may read to its checked turns."""
