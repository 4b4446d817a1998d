"""The routes of Discord's API that the stand-in serves."""
