"""A club's past, of any length: the same people in finished matches and leagues."""

from random import Random

from bot.leagues.pairing.schedule import schedule
from bot.leagues.pairing.sizes import Sizes
from bot.leagues.records import Entrant, Format, League, Phase, Terms
from bot.model.match import Match, Status
from bot.model.results import Part, Placing
from bot.model.seats import Person, Player
from bot.model.servers import Record
from bot.storage import leagues, matches, ratings, results, servers
from rules.contract import Result
from tests.bot.leagues.seasons import decide

MATCHES_A_LEAGUE = 20
USUAL_GAME, OLD_GAME = "taj-mahal", "amyitis"  # the second was played only at the very start

_RESULT = Result(scores=(30, 20, 10), winners=(0,), sides=((0,), (1,), (2,)))


async def store_past(db, server_id, user_ids, numbers, hall_id=1):
    """`numbers` are those of the matches. They have no logs, which no list reads."""
    people = [Person(user_id, f"user{user_id}", f"user{user_id}") for user_id in user_ids]
    dice = Random(numbers[0])
    await servers.enrol(db, server_id)
    for person in people:
        for game in (USUAL_GAME, OLD_GAME):
            await ratings.save(db, Record(server_id, game, person.id, 9, 3, 9, name=person.name))
    for number in numbers:
        await _store_match(db, server_id, hall_id, number, dice.sample(people, 3))
        if number % MATCHES_A_LEAGUE == 0:
            await leagues.save(db, _league(server_id, hall_id, number, people, dice))


async def _store_match(db, server_id, hall_id, number, people):
    match = Match(
        id=f"past{number}",
        game=USUAL_GAME if number >= MATCHES_A_LEAGUE else OLD_GAME,
        server_id=server_id,
        channel_id=10**6 + number,
        parent_id=hall_id,
        host=people[0],
        created_at=number,
        status=Status.FINISHED,
        players=[Player(holder=person) for person in people],
        seed="seed",
        revision=1,
        result=_RESULT,
        standing=[
            Placing(seat=seat, place=seat + 1, score=score, rated=True)
            for seat, score in enumerate(_RESULT.scores)
        ],
    )
    await matches.save(db, match, None)
    where = server_id, match.game, number, False, False
    await results.add(
        db, Part(match.id, results.EVERYONE, *where, None, None, None, None, hall_id, False)
    )
    for seat, person in enumerate(people):
        figures = seat + 1, _RESULT.scores[seat], 1000 + number % 100, 3600
        await results.add(db, Part(match.id, person.id, *where, *figures, hall_id, True))


def _league(server_id, hall_id, number, people, dice):
    entrants = dice.sample(people, min(12, len(people)))
    rounds = schedule(range(len(entrants)), 3, Sizes(3, (3, 4, 5)), "seed")
    for round_ in rounds:
        decide(round_, dice)
    return League(
        id=f"cup{number}",
        server_id=server_id,
        channel_id=hall_id,
        parent_id=hall_id,
        name=f"Cup {number}",
        terms=Terms(game=USUAL_GAME, format=Format.LEAGUE, table=3, table_sizes=(3, 4, 5)),
        organiser=people[0],
        created_at=number,
        seed="seed",
        phase=Phase.FINISHED,
        entrants=list(map(Entrant, entrants)),
        rounds=rounds,
        planned=3,
        begun=3,
        announced=3,
        reported=3,
        champion=0,
    )
