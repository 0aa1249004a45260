"""The built-in kinds of contrast."""
