"""Parses text into statements, tokens and typed values, for extraction, proofs and grading alike."""
