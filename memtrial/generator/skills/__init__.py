"""The kinds of query, one file each. `binder` chooses among them."""
