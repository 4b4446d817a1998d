"""What is kept about a member across every feature."""
