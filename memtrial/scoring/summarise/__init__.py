"""Step 5: from records to what people read."""
