"""The purposes that an exchange can have, by family. `session.loop.direct` turns beats into directions."""
