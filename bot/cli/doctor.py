"""`longtable doctor`: what is wrong, and what to do about it. It never contacts Discord."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot import packages, settings
from bot.cli.upkeep import with_manager
from bot.hosting import health
from bot.jobs import sweep
from bot.leagues import job as league_jobs
from bot.leagues import problems
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.model import placeholders
from bot.model.refusals import StorageFault
from bot.settings import BadSettings
from bot.storage import backups, facts, leagues, matches, upkeep
from bot.times.clock import DAY, Clock
from bot.times.lengths import spoken
from rules import GAMES
from rules.sets import standard


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"  # for a moderator to fix, so no reason to restart the bot
    FAULT = "FAULT"


Finding = tuple[Verdict, str]


def doctor(
    quick: Annotated[
        bool,
        typer.Option("--quick", help="Leave out the integrity check, as a health check should."),
    ] = False,
) -> None:
    """Check that the bot is running and well. Exits with 1 if there is a fault."""
    findings: list[Finding] = []
    try:
        findings += _examine(quick)
    except (BadSettings, StorageFault) as error:
        findings.append((Verdict.FAULT, str(error)))
    for verdict, text in findings:
        typer.echo(f"{verdict:<6}{text}")
    raise typer.Exit(any(verdict is Verdict.FAULT for verdict, _ in findings))


def _examine(quick: bool) -> Iterator[Finding]:
    chosen = settings.load()
    path = chosen.database
    if chosen.token:
        yield Verdict.OK, "The settings can be read, and there is a token."
    else:
        yield Verdict.FAULT, "DISCORD_TOKEN is not set. Put it in the environment or in .env."
    yield from ((Verdict.NOTE, note) for note in (*chosen.warnings, *packages.load()))
    yield from ((Verdict.FAULT, edit) for edit in standard.edits(GAMES))
    yield _disk(path)
    if not (running := path.exists() and upkeep.in_use(path)):
        yield Verdict.FAULT, "The bot is not running. Start it, or read its log for why it stopped."
    backups.require_not_lost(path, Clock().now())
    if not (path.exists() and upkeep.version(path)):
        yield Verdict.NOTE, f"There is no database at {path}. `longtable restore` lists backups."
    elif upkeep.version(path) < len(upkeep.MIGRATIONS):
        yield Verdict.NOTE, f"{path} has an older format. `longtable run` backs it up and migrates."
    elif not quick and (damage := upkeep.damage(path)):
        yield Verdict.FAULT, f"{path} is damaged ({damage[0]}). Use `longtable restore`."
    else:
        yield Verdict.OK, f"{path} opens" + ("." if quick else " and passes its integrity check.")
        yield from with_manager(path, lambda manager: _play(manager, path, running))


def _disk(path: Path) -> Finding:
    if problem := health.full_disk(path):
        return Verdict.FAULT, problem
    folder, free = health.free_space(path)
    return Verdict.OK, f"{free >> 20:,} MB is free in {folder}."


def _backups(path: Path, now: float) -> Finding:
    match backups.listed(path, now):
        case [newest, *_] if newest.age(now) < 2 * DAY:
            return Verdict.OK, f"The last backup is {spoken(newest.age(now))} old."
        case [newest, *_]:
            return Verdict.NOTE, f"The last backup is {spoken(newest.age(now))} old. Read the log."
    return Verdict.NOTE, "There is no backup yet. The running bot makes one a day."


async def _play(manager: Manager, path: Path, running: bool) -> list[Finding]:
    now, heartbeat = manager.clock.now(), await facts.load(manager.reader, "heartbeat", 0.0)
    findings = [_responsiveness(now - heartbeat)] if running else []
    findings.append(_backups(path, now))
    stuck = {match.id: match for match in await matches.stuck(manager.reader)}
    for match in stuck.values():
        causes = " ".join(map(str, trouble.causes(match))) or "It failed; the bot's log says why."
        causes = _filled(causes)
        findings.append((Verdict.NOTE, f"Match {match.id} on server {match.server_id}: {causes}"))
    stalled = await sweep.stalled(manager)
    for match_id, why in stalled.items():
        findings.append(
            (Verdict.NOTE, f"Match {match_id} {why}. The bot's next sweep repairs that.")
        )
    if late := await health.late_posts(manager):
        remedy = "Check the log, the network and Discord's status." if running else "Start the bot."
        findings.append((Verdict.FAULT, f"{late} {remedy}"))
    if not stuck and not late:
        findings.append((Verdict.OK, "No match is stuck, and no post is late."))
    if not stalled:
        findings.append((Verdict.OK, "Every match in play has a next event."))
    return findings + await _leagues(manager)


async def _leagues(manager: Manager) -> list[Finding]:
    findings = []
    for league_id in await leagues.stuck(manager.reader):
        if league := await leagues.load(manager.reader, league_id):
            causes = _filled(" ".join(map(str, problems.causes(league))))
            text = f"League {league_id} on server {league.server_id}: {causes}"
        else:
            text = f"League {league_id} cannot be read. Its matches play on; a backup may have it."
        findings.append((Verdict.NOTE, text))
    for league_id in await league_jobs.stalled(manager):
        text = f"League {league_id} has nothing scheduled. The bot's next sweep repairs that."
        findings.append((Verdict.NOTE, text))
    return findings


def _filled(text: str) -> str:
    return placeholders.fill(text, lambda kind, number: f"{kind.capitalize()} {number}")


def _responsiveness(silence: float) -> Finding:
    if silence > health.LONGEST_SILENCE:
        return Verdict.FAULT, (
            "The bot is hung, cut off from Discord, or cannot write. Check its log, and restart it "
            "if that shows no cause."
        )
    return Verdict.OK, "The bot is running."
