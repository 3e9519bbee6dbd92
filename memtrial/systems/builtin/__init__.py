"""The built-in baseline systems, called reference points. They run in this process, on the event loop."""
