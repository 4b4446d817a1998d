"""docs/privacy.md, for a member who asks on the match's own server.

`views(user, channel)` says whether they have View Channel there.
"""


def names(match, user):
    held = (each["holder"] for each in (*match["players"], *match["formers"]))
    named = (*held, match["host"] or {}, *match["invited"], *match["moderators"])
    return any(each.get("id") == user for each in named)


def is_public_to(match, user, views):
    return not match["private"] and views(user, match["parent_id"] or match["channel_id"])


def may_be_listed(match, user, views):
    return names(match, user) or is_public_to(match, user, views)


def may_open(match, user, views, asks_in, moderates):
    return moderates or asks_in == match["channel_id"] or may_be_listed(match, user, views)


def hall_may_hear(match, readers, views):
    return not match["practice"] and all(is_public_to(match, user, views) for user in readers)
