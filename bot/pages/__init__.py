"""The web table and its saved files as HTML. Data in, a page out, in the reader's language."""
