"""A meta-analysis of any table, and the one pooling that every command uses."""
