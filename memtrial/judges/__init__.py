"""Proofs of labels, the grading of contexts and blanks, retrieval metrics, model judges and statistics."""
