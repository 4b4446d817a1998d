"""The web table's server: a front end beside `ui`, on the same actions."""
