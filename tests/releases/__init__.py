"""What each release stored and offered. Every later one must open it and keep it."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.txt"))
