"""The controls with which a step is chosen."""
