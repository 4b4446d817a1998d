"""Translation: the marking of messages, the catalogues, and who reads which language."""
