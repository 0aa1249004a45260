"""The report's sections, tables and methods text about reruns."""
