"""The skills that queries test, one file each. `query` has their base classes, and `table` lists them."""
