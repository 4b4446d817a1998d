"""Who hears of something, how and when. It is noon."""

from datetime import UTC, datetime

import pytest

from bot.model.profiles import Dms, Profile
from bot.notices import policy
from bot.notices.messages import BoardPost, Invitation, Notice, Offer, Place, Urgency
from bot.notices.policy import Held, Way
from bot.times.clock import DAY, HOUR, MINUTE

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
DM, MENTION, SILENCE = Way.DM, Way.MENTION, Way.SILENCE
NAP = (11 * 60, 14 * 60)


def later(seconds):
    return Held(NOW + seconds)


TABLE = [
    # their settings; then low, normal, duty and high urgency
    ({}, SILENCE, MENTION, MENTION, MENTION),
    ({"dms": Dms.OFF}, SILENCE, MENTION, MENTION, MENTION),
    ({"dms": Dms.CLOSED}, SILENCE, MENTION, MENTION, MENTION),
    ({"dms": Dms.ON}, DM, DM, DM, DM),
    ({"quiet": NAP}, SILENCE, *[later(2 * HOUR)] * 3),
    ({"quiet": NAP, "dms": Dms.ON}, *[later(2 * HOUR)] * 4),
    ({"quiet": NAP, "zone": "Asia/Tokyo"}, SILENCE, MENTION, MENTION, MENTION),
    ({"quiet": NAP, "dms": Dms.ON, "active_at": NOW - 15 * MINUTE}, DM, DM, DM, DM),
    ({"quiet": NAP, "dms": Dms.ON, "active_at": NOW - 17 * MINUTE}, *[later(2 * HOUR)] * 4),
    ({"quiet": NAP, "dms": Dms.ON, "active_at": NOW + DAY}, *[later(2 * HOUR)] * 4),
    ({"away_until": NOW + 5 * HOUR}, SILENCE, later(5 * HOUR), later(5 * HOUR), MENTION),
    ({"away_until": NOW + 3 * DAY, "dms": Dms.ON}, later(3 * DAY), later(3 * DAY), DM, DM),
    ({"away_until": NOW + 3 * DAY, "active_at": NOW}, SILENCE, later(3 * DAY), MENTION, MENTION),
    (
        {"away_until": NOW + 3 * DAY, "quiet": NAP},
        *(SILENCE, later(3 * DAY + 2 * HOUR), later(2 * HOUR), later(2 * HOUR)),
    ),
    ({"away_until": NOW - 1}, SILENCE, MENTION, MENTION, MENTION),
]


@pytest.mark.parametrize("row", TABLE, ids=lambda row: " ".join(row[0]))
def test_the_way_follows_their_settings_and_the_urgency(row):
    settings, *ways = row
    assert [policy.way(Profile(**settings), NOW, urgency) for urgency in Urgency] == ways


PROFILES = {1: Profile(), 2: Profile(dms=Dms.ON), 3: Profile(quiet=NAP)}


def queued(*messages, profiles=PROFILES):
    return policy.for_outbox(messages, profiles, NOW)


def test_a_post_mentions_those_it_suits_and_the_others_each_get_their_own():
    notice = Notice(text="News", place=Place.CHANNEL, match_id="m", others=[1, 2, 3, 4])
    assert [(each.place, each.user_id, each.others) for each in queued(notice)] == [
        (Place.CHANNEL, 0, [1]),
        *((Place.PRIVATE, user_id, []) for user_id in (2, 3, 4)),
    ]


def test_a_crowd_is_mentioned_once_each_in_posts_that_discord_takes():
    crowd = list(range(1, 151))
    notice = Notice(text="News", place=Place.CHANNEL, league_id="cup", others=crowd)
    posts = queued(notice, profiles=dict.fromkeys(crowd, Profile()))
    assert [user_id for post in posts for user_id in post.others] == crowd
    assert all(len(post.others) * len("<@1234567890123456789> ") < 1500 for post in posts)


def test_the_last_board_stands_for_news_of_the_result():
    result = Notice(text="Over", place=Place.PRIVATE, match_id="m", offer=Offer(Invitation.RESULT))
    board, *rest = queued(BoardPost("m", 5, 9), *map(result.only_for, PROFILES))
    assert board.told == [1]
    assert [notice.user_id for notice in rest] == [2, 3]
