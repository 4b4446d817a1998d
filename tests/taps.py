"""The fewest taps in which a turn can be made on the web table, with Confirm."""

from collections import Counter

from bot.matches.draft import Draft
from bot.matches.offers import offers_of
from rules.labels import THEN
from tests.presses import second_thoughts


def taps_for(game, state, moves):
    """`moves` are all of the turn's, forced or not. A tap that only zooms is not counted."""
    known = {}

    def once_saved(draft, left):
        commit = draft.commit()
        left = left[len(commit.moves) :]
        while left and game.forced(commit.state):
            game.apply(commit.state, left[0])
            left = left[1:]
        return fewest(Draft(game, commit.state), left) if left else 0

    def fewest(draft, left):
        if (key := (len(left), draft.all_moves)) not in known:
            known[key] = min(options(draft, left))
        return known[key]

    def options(draft, left):
        def leads_on(other):
            return other.all_moves == left[: len(other.all_moves)]

        if (completed := draft.completed()) and leads_on(completed):
            yield 1 + once_saved(completed, left)
        offers = offers_of(draft)
        sharing = Counter(name for offer in offers for name in offer.regions)
        for offer in offers:
            if offer.choice.move.split(THEN)[0] != left[len(draft.moves)]:
                continue
            # A region with several choices opens a list of them.
            taps = 2 if offer.regions and all(sharing[name] > 1 for name in offer.regions) else 1
            after = draft.after_run(offer.choice.move)
            if leads_on(after):
                yield taps + (once_saved if offer.final else fewest)(after, left)
            elif not offer.final and after.earlier is not draft and leads_on(after.earlier):
                for _, other in second_thoughts(after):
                    if leads_on(other):
                        yield taps + 1 + fewest(other, left)

    return fewest(Draft(game, state), tuple(moves))
