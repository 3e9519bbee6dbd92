"""Whether a system keeps to the protocol."""
