"""Weights from games, by least-squares temporal differences.

Each position's forecast is drawn towards those that followed it, and in the end to the final
score. That is far steadier than fitting to final scores alone, so a thousand games go a long way.
"""

from typing import NamedTuple

import numpy as np

from rules import GAMES
from rules.expertise import Weights


class Recipe(NamedTuple):
    stages: int
    players: tuple[int, ...]  # the tables to play at, in rotation
    memory: float = 0.5  # how much of a later surprise is put down to each position before it
    smoothness: float = 200  # holds each weight near those of the neighbouring stages
    caution: float = 15  # holds each weight near nothing
    common: float = 0.1  # how much it matters to foresee the table's mean, beside the leads


class Observed(NamedTuple):
    """One game. Arrays go by position, then seat, then feature."""

    names: list[str]
    amounts: np.ndarray
    progress: np.ndarray
    scores: np.ndarray
    winners: tuple[int, ...]


def observe(record):
    """Every position in a game that a search might judge."""
    expertise = (game := GAMES[record.deal.key]).expertise
    features, progress, scores, before = [], [], [], None
    for state in record.states():
        now = state.turn, state.chance.counter
        if state.active is not None and (now != before or expertise.settled(state)):
            features.append(expertise.judgement.features(state))
            progress.append(expertise.judgement.progress(state))
            scores.append(state.scores)
        before = now
    names = sorted({name for seats in features for own in seats for name in own})
    column = {name: number for number, name in enumerate(names)}
    amounts = np.zeros((len(features), len(state.seats), len(names)), np.float32)
    for position, seats in enumerate(features):
        for seat, own in enumerate(seats):
            amounts[position, seat, [column[name] for name in own]] = list(own.values())
    scores = np.array([*scores, state.scores], np.float32)
    return Observed(names, amounts, np.array(progress), scores, game.outcome(state).winners)


def fit(games, recipe):
    names = sorted({name for game in games for name in game.names})
    size = len(names) * recipe.stages
    left, right = np.zeros((size, size)), np.zeros(size)
    for game in games:
        design = _relative(_design(game, recipe.stages), recipe.common)
        gains = _relative(np.diff(game.scores, axis=0), recipe.common).ravel()
        change = design - np.concatenate([design[1:], np.zeros_like(design[:1])])
        traces = _traces(design, recipe.memory).reshape(len(gains), -1)
        own = _columns(game, names, recipe.stages)
        left[np.ix_(own, own)] += traces.T @ change.reshape(traces.shape)
        right[own] += traces.T @ gains
    steps = np.diff(np.eye(recipe.stages), axis=0)
    restraint = recipe.smoothness * steps.T @ steps + recipe.caution * np.eye(recipe.stages)
    solved = np.linalg.solve(left + np.kron(np.eye(len(names)), restraint), right)
    worth = solved.reshape(len(names), -1).round(2) + 0.0
    return Weights(
        _doubt(games, names, solved, recipe.stages), dict(zip(names, worth.tolist(), strict=True))
    )


def blend(old, new, share):
    """Part of the way from the old weights to the new, so that a short run does no harm."""

    def between(before, now):
        return (((1 - share) * np.array(before) + share * np.array(now)).round(2) + 0.0).tolist()

    worth = {name: between(old.worth.get(name, 0), now) for name, now in new.worth.items()}
    return Weights(between(old.doubt, new.doubt), worth)


def _shares(game, stages):
    """How much of each stage's weight applies at each position."""
    return np.maximum(0, 1 - abs(game.progress[:, None] * (stages - 1) - np.arange(stages)))


def _design(game, stages):
    spread = game.amounts[..., None] * _shares(game, stages).astype(np.float32)[:, None, None, :]
    return spread.reshape(*game.amounts.shape[:2], -1)


def _columns(game, names, stages):
    return (np.searchsorted(names, game.names)[:, None] * stages + np.arange(stages)).ravel()


def _relative(values, common):
    """Play turns on the differences between seats, so what they share is turned down."""
    return values - (1 - common) * values.mean(axis=1, keepdims=True)


def _traces(design, memory):
    """What each step's surprise is put down to: the positions before it, fading with age."""
    traces, trace = np.zeros_like(design), 0
    for position, features in enumerate(design):
        trace = memory * trace + features
        traces[position] = trace
    return traces


def _doubt(games, names, solved, stages):
    """For each stage, the doubt under which the real winners were likeliest."""
    doubts = np.geomspace(1, 40, 60)
    likelihood = np.zeros((stages, len(doubts)))
    for game in games:
        forecasts = game.scores[:-1] + _design(game, stages) @ solved[_columns(game, names, stages)]
        logits = (forecasts - forecasts.max(axis=1, keepdims=True))[..., None] / doubts
        logs = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
        likelihood += _shares(game, stages).T @ logs[:, list(game.winners)].mean(axis=1)
    return doubts[likelihood.argmax(axis=1)].round(1).tolist()
