"""Scripts that make the data files."""
