"""Each kind of fault that could ruin a match, and the right result."""
