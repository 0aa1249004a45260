"""The built-in kinds of measure."""
