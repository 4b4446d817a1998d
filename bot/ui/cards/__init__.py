"""Data in, a message out. No card reads the database, uses the network or draws."""
