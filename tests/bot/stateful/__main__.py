import sys

from tests.bot.stateful.machine import explore

clubs, steps = (int(number) for number in sys.argv[1:3])
print(f"{clubs} clubs of up to {steps} steps kept every promise: {dict(explore(clubs, steps))}")
