"""The tools that fit `expert`'s weights and measure its play."""
