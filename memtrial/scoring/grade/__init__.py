"""Step 4: a record for each query, with its verdicts and its stage."""
