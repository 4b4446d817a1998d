"""`longtable run` as a real process, against the demo's stand-in for Discord."""
