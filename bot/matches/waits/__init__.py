"""A table's wait for a person: its reminders and its timer."""
