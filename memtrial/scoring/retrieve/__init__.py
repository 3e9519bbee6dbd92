"""Step 2: what each system returns for each query."""
