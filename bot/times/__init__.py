"""The clock, quiet hours, and times as people type them. Times are seconds since 1970."""
