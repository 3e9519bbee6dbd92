"""The purposes that an exchange can have, by family. `director` turns a session's beats into directions."""
