"""Who meets whom, as pure functions. An entrant is a number, counted from 0."""
