"""The templates' own words, which the catalogues find here."""

from types import SimpleNamespace

from bot.actions.web.publishing import PRIVATE_MATCH
from bot.matches.menu import UNDO_LABEL
from rules.text import tr, trc

LABELS = SimpleNamespace(
    loading=tr("Opening the table…"),
    needs_script=tr("This page needs JavaScript. You can also play in Discord."),
    offline=tr("No connection. Trying again…"),
    table=tr("The board and your cards"),
    board=tr("The board after the move that is shown"),
    zoom_in=tr("Zoom in"),
    zoom_out=tr("Zoom out"),
    close=trc("button", "Close"),
    undo=UNDO_LABEL,
    why_not=tr("Why not other moves?"),
    final=tr("A step with a lock cannot be undone."),
    tap=tr("Tap what is lit."),
    listed=tr("As a list"),
    next_match=tr("Next match"),
    log=tr("Log"),
    scores=tr("Scores"),
    rules=tr("Rules"),
    views=tr("Icons"),
    replay=tr("Replay"),
    share=tr("Share"),
    earlier=tr("‹ Earlier"),
    later=tr("Later ›"),
    previous=tr("Previous move"),
    following=tr("Next move"),
    back_to_play=tr("Back to the present"),
    standings=tr("Standings"),
    place=trc("in the standings", "Place"),
    player=tr("Player"),
    wins=tr("Wins"),
    points=tr("Points"),
    afterwards=tr("The standings after this round"),
    spectators=tr("Spectators"),
    about_publishing=tr(
        "Anyone with the link can watch. They see the names, the board and the log, but no hand."
    ),
    no_publishing=PRIVATE_MATCH,
    publish=tr("Publish a link"),
    withdraw=tr("Withdraw the link"),
    save=tr("Save as a web page"),
    about_saving=tr("One file with the result and the replay. It opens without Longtable."),
    saving=tr("Making the file. This can take a minute…"),
    devices=tr("Your devices"),
    about_signing_out=tr("This closes the web table on all your devices. Your matches go on."),
    sign_out=tr("Sign out everywhere"),
)
