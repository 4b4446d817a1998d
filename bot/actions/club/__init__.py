"""What members do among themselves: finding a table, deciding together, and looking back."""
