"""How each kind of measure scores layers on a dataset."""
