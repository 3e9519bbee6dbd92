"""Step 3: what the answering model is shown, and what it is asked."""
