"""`longtable demo`: the real bot, a stand-in for Discord, and a page that shows them."""
