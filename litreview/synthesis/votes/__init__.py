"""Verdicts: who gave which, their counts, and how firm those are."""
