"""After one /setup, a moderator and members do everything by buttons, at the width of a phone."""

import random

from playwright.sync_api import expect

from rules import GAMES

VISIBLE = 610  # pixels of a phone's 740 that are left for messages


def look(demo, name):
    assert demo.panel.bounding_box()["height"] <= VISIBLE, name
    demo.photograph(f"home-{name}")


def enter(demo, member, label):
    """By the games channel's standing post."""
    demo.become(member)
    demo.visit("general")
    demo.press(label, demo.posts.filter(has_text="Play board games here"))


def go(demo, *labels):
    for label in labels:
        demo.press(label, demo.panel)


def set_up(demo):
    demo.start("Botanical")
    demo.visit("general")
    demo.say("/setup")
    look(demo, "setup-1")
    demo.choose("general")
    demo.choose("Moderator", demo.panel)
    go(demo, "Moderators")
    expect(demo.panel).to_contain_text("All set")
    look(demo, "setup-4")


def test_a_member_goes_from_the_games_channel_to_a_result(demo):
    set_up(demo)
    enter(demo, "Basil", "Learn")
    demo.photograph("home-post")
    go(demo, "Amyitis", "Next ›")

    enter(demo, "Basil", "New game")
    look(demo, "which-game")
    go(demo, "Taj Mahal")
    look(demo, "new-game")
    go(demo, "More options")
    look(demo, "more-options")
    go(demo, "Name the match")
    demo.photograph("home-modal")
    demo.submit("Tuesdays")
    demo.choose("Against people I choose", demo.panel, "Against")
    demo.choose("Coral", demo.panel, "Choose the people")
    demo.click(demo.page.get_by_role("button", name="Select", exact=True))
    look(demo, "too-few")
    go(demo, "Add a computer")
    look(demo, "opened")
    enter(demo, "Coral", "Home")
    look(demo, "invited")
    go(demo, "Join")
    expect(demo.panel).to_contain_text("has begun")

    enter(demo, "Coral", "Home")
    go(demo, "Settings")
    look(demo, "settings")
    go(demo, "Going away")
    look(demo, "away")
    go(demo, "3 days", "I'm back")

    enter(demo, "Elm", "New game")
    go(demo, "Amyitis")
    demo.choose("2 players", demo.panel, "players")
    go(demo, "Create a table")
    enter(demo, "Fern", "New game")
    go(demo, "Amyitis")
    look(demo, "offered")
    go(demo, "Join this table")
    enter(demo, "Fern", "My games")
    look(demo, "my-games")
    go(demo, "Leave a match", "1. Amyitis", "Resign")
    expect(demo.posts.last).to_contain_text("🏆")

    for game in GAMES.values():
        enter(demo, "Dune", "New game")
        go(demo, game.title)
        demo.choose("Against computers", demo.panel, "Against")
        go(demo, "Start")
        demo.visit(f"{game.title}: ")
        demo.posts.filter(has_text="it is your turn").last.wait_for()
        assert demo.take_turn(random.Random(game.key)) > 1

    enter(demo, "Dune", "My games")
    go(demo, "Pause or take back")
    demo.click(demo.panel.locator(".button", has_text="Taj Mahal"))
    go(demo, "Take back my turn")
    expect(demo.panel).to_contain_text("taken back")


def test_a_moderator_runs_a_league_that_members_join(demo):
    set_up(demo)
    go(demo, "Moderate")
    look(demo, "moderate")
    go(demo, "Matches", "1. Botanical")
    look(demo, "one-match")
    go(demo, "Pause it", "Back", "End the pause", "Back", "Matches", "Moderate", "Server settings")
    look(demo, "server-settings")
    go(demo, "Back", "New league", "Amyitis")
    look(demo, "new-league")
    go(demo, "More options")
    demo.photograph("home-league-options")
    go(demo, "Done", "Name it and open it")
    demo.submit("Winter Cup")
    for member in ("Basil", "Coral"):
        enter(demo, member, "Leagues")
        demo.photograph("home-leagues")
        go(demo, "Winter Cup", "Join")
    demo.become("Amber")
    demo.press("Start", demo.posts)
    expect(demo.posts.filter(has_text="Round 1").first).to_be_visible()
