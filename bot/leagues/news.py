"""What each member should know of their part in a league. They are told whenever it changes."""

from collections.abc import Iterable

from bot.leagues import season
from bot.leagues.records import League, Phase
from bot.leagues.standings import BYE
from bot.model.placeholders import SOMEONE, person
from rules.text import Text, Wording, sentences, tr


def by_user(league: League) -> dict[int, Text]:
    news = dict.fromkeys((each.person.id for each in league.invited), _invitation(league))
    free = _free_rounds(league)
    for number, entrant in enumerate(league.entrants):
        if entrant.person and not entrant.withdrawn:
            news[entrant.person.id] = _for_entrant(league, number, free.get(number))
    return {user_id: text for user_id, text in news.items() if text}


def still_true(league: League, text: Wording, user_ids: Iterable[int]) -> list[int]:
    """Those for whom a piece of news has not been overtaken."""
    news = by_user(league)
    return [each for each in user_ids if each in news and text in (news[each], revised(news[each]))]


def revised(text: Text) -> Text:
    """News that replaces what they were told when the season ended."""
    return sentences(tr("A moderator has changed a result."), text)


def named(league: League, entrant: int) -> str:
    user_id = league.user_of(entrant)
    return person(user_id) if user_id else SOMEONE


def _invitation(league: League) -> Text:
    return sentences(tr("You are invited to play.") if season.takes_entries(league) else None)


def _for_entrant(league: League, entrant: int, free_round: Text | None) -> Text:
    match league.phase:
        case Phase.CALLED_OFF:
            return tr("The league was cancelled.")
        case Phase.FINISHED if entrant != league.champion:  # whom the last standings greet
            return sentences(_champion(league), _movement(league, entrant))
        case Phase.RUNNING:
            return sentences(_progress(league, entrant), free_round)
    return sentences()


def _champion(league: League) -> Text:
    if league.champion is None:
        return tr("The season is over, with no champion.")
    return tr(
        "The season is over. {player} is the champion.", player=named(league, league.champion)
    )


def _movement(league: League, entrant: int) -> Wording:
    own = league.entrants[entrant]
    division = own.division + own.moves + 1
    if own.moves < 0:
        return tr("You go up to division {division}.", division=division)
    if own.moves > 0:
        return tr("You go down to division {division}.", division=division)
    return tr("You stay in division {division}.", division=division) if league.divisions > 1 else ""


def _progress(league: League, entrant: int) -> Wording:
    stake = league.so_far[-1].stake
    if stake == "points" or league.begun == 1 or league.entrants[entrant].division:
        return ""
    if season.is_out(league, entrant):
        return tr("You do not go on to the next round. Thank you for playing.")
    if stake == "title":
        return tr("You go on to the final.")
    return tr("You go on to round {round}.", round=league.begun)


def _free_rounds(league: League) -> dict[int, Text]:
    """For each entrant with nobody to play in a round that is open."""
    news: dict[int, Text] = {}
    first = 0 if league.terms.all_at_once else max(0, league.begun - 1)
    for number, round_ in enumerate(league.so_far[first:], first + 1):
        free = tr("You have no table in round {round}. You go straight on.", round=number)
        if round_.stake == "points":
            free = tr(
                "You have no table in round {round}. You get {points} points for it.",
                round=number,
                points=int(BYE),
            )
        alone = tr("You win round {round}, because your opponents have left.", round=number)
        news |= dict.fromkeys(round_.byes, free)
        news |= {table.entrants[0]: alone for table in round_.tables if len(table.entrants) == 1}
    return news
