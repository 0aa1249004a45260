"""The built-in kinds of source, measure and contrast, a file for each.

The engine imports none of them: it finds them through the registries in ``experiments.kinds``. A
spec is read without torch, so a kind imports what it computes with only where it computes.
"""
