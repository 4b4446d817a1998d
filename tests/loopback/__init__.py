"""A stand-in for Discord on loopback, against which `longtable run` runs as a real process."""
