import sys
from pathlib import Path

# Pearls is not installed here, or it would be a fifth game in every test and in the demo.
sys.path.append(str(Path(__file__).parent.parent / "examples" / "pearls"))
