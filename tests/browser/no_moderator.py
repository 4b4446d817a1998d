"""Ordinary members go from an empty hall to a rematch, at the width of a phone."""

from playwright.sync_api import expect

TABLE = "Tuesdays"


def at_the_table(demo, name):
    demo.become(name)
    demo.visit(TABLE)


def test_members_find_mend_and_finish_a_match_by_themselves(demo):
    demo.start("Botanical")
    demo.visit("general")
    demo.say("/setup hall:tables")
    demo.press("Next")
    demo.press("Moderators")
    expect(demo.panel).to_contain_text("All set")
    demo.photograph("club-setup")

    demo.become("Basil")
    demo.say(f"/seek game:Amyitis options:name={TABLE} clock=fast seating=listed")
    demo.become("Coral")
    demo.say("/tables")
    demo.photograph("club-tables")
    demo.press("Join")
    demo.visit(TABLE)
    demo.photograph("club-lobby")
    demo.become("Dune")
    demo.visit("general")
    demo.say("/seek game:Amyitis")
    expect(demo.panel).to_contain_text("has begun")

    at_the_table(demo, "Basil")
    demo.say("/play move:pass, confirm")
    demo.say("/propose")
    demo.photograph("club-propose")
    demo.press("Take back my turn")
    for name in ("Coral", "Dune"):
        at_the_table(demo, name)
        demo.press("Agree", demo.posts)
        demo.photograph(f"club-vote-{name}")
    expect(demo.post).to_contain_text("last turn is taken back")

    demo.wind("+1 day")
    demo.wind("+1 day")
    demo.photograph("club-overdue")
    demo.press("Propose a substitute")
    at_the_table(demo, "Coral")
    demo.press("Agree", demo.posts)
    demo.wind("+1 day")
    demo.wind("+1 hour")
    demo.become("Elm")
    demo.visit("general")
    demo.say("/tables")
    demo.photograph("club-substitute")
    demo.press("Take the seat")

    for name in ("Elm", "Dune"):
        at_the_table(demo, name)
        demo.say("/resign")
        demo.press("Resign")
    at_the_table(demo, "Coral")
    expect(demo.post).to_contain_text("Coral wins!")
    demo.photograph("club-result")
    demo.press("Rematch")
    demo.photograph("club-rematch")
    for name in ("Dune", "Elm"):
        at_the_table(demo, name)
        demo.press("Join", demo.posts)
    expect(demo.post).to_contain_text("it is your turn")

    demo.become("Coral")
    for command in ("history", "stats game:Amyitis", "help"):
        demo.say(f"/{command}")
        demo.photograph(f"club-{command.split()[0]}")
    demo.open_tray()
    demo.photograph("club-notifications")
