"""Updates memory after each session: `extraction` and `schedule` find changes, and `recorder` writes them."""
