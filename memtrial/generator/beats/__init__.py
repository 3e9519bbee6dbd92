"""What an exchange can be for, one file a family. `director` binds a session's beats to memory."""
