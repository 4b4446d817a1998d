"""The coach's commands: /learn, /plan, /hint and /review."""
