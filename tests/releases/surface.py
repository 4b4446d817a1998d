"""The public surface, as a line for each thing that someone may rely on."""

import inspect

import typer

import render
import rules
from bot.cli import app
from bot.matches.options import options_of
from bot.ui import handlers
from bot.ui.commands import COMMANDS

GAME_METHODS = ("setup", "active", "choices", "apply", "view", "result", "dump", "load")


def surface():
    return {*_python(), *_command_line(), *_slash_commands(), *_games(), *_buttons()}


def _python():
    yield from (f"import {m.__name__}.{name}" for m in (rules, render) for name in m.__all__)
    callables = {name: getattr(render, name) for name in render.__all__}
    for key, game in rules.GAMES.items():
        callables |= {f"{key}.{name}": getattr(game, name) for name in GAME_METHODS}
    for name, function in callables.items():
        for place, parameter in enumerate(inspect.signature(function).parameters):
            yield f"call {name} {place}:{parameter}"


def _command_line():
    yield from (
        f"longtable {flag}" for each in typer.main.get_command(app).params for flag in each.opts
    )
    for name, command in typer.main.get_command(app).commands.items():
        yield f"longtable {name}"
        for parameter in command.params:
            yield from (f"longtable {name} {o}" for o in parameter.opts + parameter.secondary_opts)


def _slash_commands():
    for top in COMMANDS:
        for command in getattr(top, "commands", [top]):
            yield f"/{command.qualified_name}"
            for option in command.parameters:
                yield f"/{command.qualified_name} {option.display_name}:{option.type.name}"


def _games():
    for key, game in rules.GAMES.items():
        yield from (f"players {key} {count}" for count in game.player_counts)
        yield from (f"verb {key} {verb}" for verb in game.verbs)
        yield from (f"option {key} {o.key}={value}" for o in options_of(game) for value in o.values)


def _buttons():
    for name, (kind, _) in handlers.BUTTONS.items():
        yield f"button {':'.join(['lt', name, *(each.__name__ for each in kind.types)])}"
