"""Every kind of button. Its id says all that a press means, so it works for ever, across restarts.

Ids that have been posted are a promise: add to this list, but never change a format in it.
"""

from discord import ButtonStyle, ui

from bot.actions.play import LONGEST_NOTES
from bot.leagues.records import LONGEST_NAME as LONGEST_LEAGUE_NAME
from bot.matches.menu import GO_ON_LABEL
from bot.model.match import LONGEST_NAME
from bot.model.moderation import LONGEST_REASON
from bot.ui.kinds import Controls, FilePrompt, Kind, Prompt
from rules.text import Wording, tr

Button = ui.Button[ui.LayoutView]

PRIMARY, GOOD, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger

PLAIN = ButtonStyle.secondary

LONGEST_SETTING = 60  # characters


def fits(button: Button) -> bool:
    """Whether Discord takes an id of this length."""
    return len(button.custom_id or "") <= 100


def home() -> Button:
    return HOME(tr("🏠 Home"))


def gap(number: int) -> Button:
    """Keeps the buttons beside it in their columns."""
    return ui.Button(label="·", custom_id=f"gap:{number}", disabled=True)


def greyed_unless(usable: bool, button: Button) -> Button:
    """For one that is pressed again and again. Left out, it would move another under the finger."""
    button.disabled = not usable
    return button


def web_link(label: Wording, url: str) -> Button:
    return ui.Button(label=str(label), url=url)


HOME = Kind[()]("home")
HELP = Kind[()]("help")
LESSONS = Kind[()]("lessons")

NEW_GAME = Kind[str, int]("new-game:{game_or_nothing}:{more_options:d}")
GAME_CHOICE = Kind[str, int, str]("game-choice:{game}:{more_options:d}:{settings}")
NAME_GAME = Prompt[str](
    "name-game:{game}",
    tr("Name the match"),
    tr("Name"),
    LONGEST_NAME,
    hint=tr("Leave it empty for no name"),
    required=False,
)
PICK_PLAYERS = Kind[str]("pick-players:{game}")
OPEN_GAME = Kind[str, int, int]("open-game:{game}:{stamp:d}:{with_computers:d}")

NEW_LEAGUE = Kind[str, int]("new-league:{game_or_nothing}:{more_options:d}")
LEAGUE_CHOICE = Kind[str, int, str]("league-choice:{game}:{more_options:d}:{settings}")
OPEN_LEAGUE = Prompt[str, int](
    "open-league:{game}:{stamp:d}",
    tr("Name the league"),
    tr("Name"),
    LONGEST_LEAGUE_NAME,
    hint=tr("Such as Winter Cup"),
)

JOIN = Kind[str]("join:{match}")
LEAVE = Kind[str]("leave:{match}")
ADD_COMPUTER = Kind[str]("add-computer:{match}")
REMOVE_COMPUTER = Kind[str]("remove-computer:{match}")
START = Kind[str]("start:{match}")
CLOSE_LOBBY = Kind[str]("close-lobby:{match}")  # it asks first
REMATCH = Kind[str]("rematch:{match}")
PLAY_ON = Kind[str]("play-on:{match}")
DECLINE = Kind[str, int]("decline:{match}:{sure:d}")
TAKE_SEAT = Kind[str, int]("take-seat:{match}:{seat:d}")

TABLES = Kind[int]("tables:{page:d}")
FOLLOW = Kind[str, int]("follow:{game_or_nothing}:{on:d}")
PROPOSALS = Kind[str]("proposals:{match}")
PROPOSE = Kind[str, str]("propose:{match}:{motion}")
NUDGE = Kind[str]("nudge:{match}")
VOTE = Kind[str, int, int]("vote:{match}:{proposal:d}:{agree:d}")
HISTORY = Kind[str, str, int]("history:{user_or_nothing}:{game_or_nothing}:{page:d}")
LOOK_BACK = Kind[str]("look-back:{match}")
EXPORT = Kind[str]("export:{match}")
SAVE_PAGE = Kind[str]("save-page:{match}")
CAREER = Kind[str, str]("career:{user}:{game}")
SET_UP = Kind[str]("set-up:{step}")
TEST_ALL = Kind[()]("test-all")
TEST_ANSWER = Kind[str, str, str]("tested:{outcomes}:{dm}:{answers}")

PLAY = Kind[str]("play:{match}")
MORE = Kind[str]("more:{match}")
STEP = Kind[str, int, str]("step:{match}:{stamp:d}:{move}")  # or several, with commas between
FINAL_STEP = Kind[str, int, str]("final:{match}:{stamp:d}:{move}")  # shown as one with no undo
ROUTE = Kind[str, int, str]("route:{match}:{stamp:d}:{route}")  # see Draft.route_to
UNDO = Kind[str, int]("undo:{match}:{stamp:d}")
CONFIRM = Kind[str, int]("confirm:{match}:{stamp:d}")
MENU = Kind[str, int, str]("menu:{match}:{stamp:d}:{place}")
TURN = Controls(STEP, FINAL_STEP, ROUTE, UNDO, CONFIRM, MENU)

LEARN = Kind[str]("learn:{game}")  # from where it was left
LESSON_PAGE = Kind[str, int]("lesson:{game}:{step:d}")
LESSON_STEP = Kind[str, int, str]("lesson-step:{game}:{stamp:d}:{move}")
LESSON_FINAL = Kind[str, int, str]("lesson-final:{game}:{stamp:d}:{move}")
LESSON_ROUTE = Kind[str, int, str]("lesson-route:{game}:{stamp:d}:{route}")
LESSON_UNDO = Kind[str, int]("lesson-undo:{game}:{stamp:d}")
LESSON_CONFIRM = Kind[str, int]("lesson-confirm:{game}:{stamp:d}")
LESSON_MENU = Kind[str, int, str]("lesson-menu:{game}:{stamp:d}:{place}")
LESSON = Controls(LESSON_STEP, LESSON_FINAL, LESSON_ROUTE, LESSON_UNDO, LESSON_CONFIRM, LESSON_MENU)
LESSON_HINT = Kind[str]("lesson-hint:{game}")
LESSON_DRAFT = Kind[str, int]("lesson-draft:{game}:{stamp:d}")
AFTER_LESSON = Kind[str, int]("after-lesson:{game}:{from_its_end:d}")

PLAN = Kind[str]("plan:{match}")
PLAN_BOARD = Kind[str]("plan-board:{match}")
PLAN_STEP = Kind[str, int, str]("try:{match}:{stamp:d}:{move}")
PLAN_ROUTE = Kind[str, int, str]("plan-route:{match}:{stamp:d}:{route}")
PLAN_UNDO = Kind[str, int]("plan-undo:{match}:{stamp:d}")
PLAN_NEXT = Kind[str, int]("plan-next:{match}:{stamp:d}")
PLAN_MENU = Kind[str, int, str]("plan-menu:{match}:{stamp:d}:{place}")
PLANNING = Controls(PLAN_STEP, PLAN_STEP, PLAN_ROUTE, PLAN_UNDO, PLAN_NEXT, PLAN_MENU, GO_ON_LABEL)
PLAN_SKIP = Kind[str, int]("plan-skip:{match}:{stamp:d}")
PLAN_BACK = Kind[str, int]("plan-back:{match}:{stamp:d}")
PLAN_RESET = Kind[str, int]("plan-reset:{match}:{stamp:d}")
PLAN_LUCK = Kind[str, int]("plan-luck:{match}:{stamp:d}")
PLAN_CATCH_UP = Kind[str, int]("plan-catch-up:{match}:{stamp:d}")
PLAN_DRAFT = Kind[str, int]("plan-draft:{match}:{stamp:d}")
PLAN_ORDER = Kind[str, int, str]("plan-order:{match}:{stamp:d}:{only}")

BOARD = Kind[str, str]("board:{match}:{picture}")
LOG = Kind[str, int]("log:{match}:{last_entry:d}")  # -1 for the latest
LOG_BEFORE = Kind[str, int, int]("log-before:{match}:{entry:d}:{line:d}")
LOG_FROM = Kind[str, int, int]("log-from:{match}:{entry:d}:{line:d}")
REPLAY = Kind[str, int, str]("replay:{match}:{entry:d}:{tag}")  # the tag keeps ids apart
ANIMATE = Kind[str]("animate:{match}")
RULES = Kind[str, str, int]("rules:{game}:{match_or_nothing}:{page:d}")  # -1: as the turn needs
SHOW_BOARD = Kind[str, str]("show-board:{match}:{picture}")
SHOW_REPLAY = Kind[str, int]("show-replay:{match}:{entry:d}")
SHOW_ANIMATION = Kind[str]("show-animation:{match}")

HINT = Kind[str]("hint:{match}")
TAKE_BACK = Kind[str, int]("take-back:{match}:{rewinds_so_far:d}")
REVIEW = Kind[str, int]("review:{match}:{page:d}")
SHOW_REVIEW = Kind[str, int]("show-review:{match}:{page:d}")

ORDERS = Kind[str]("orders:{match}")
LEAVE_ORDER = Kind[str, str]("order:{match}:{order}")
LEAVE_TYPED = Kind[str, str]("typed-order:{match}:{line}")
RANK = Kind[str, str, str]("rank:{match}:{order}:{move}")
CANCEL_ORDER = Kind[str, str]("cancel-order:{match}:{order}")
NOTES = Kind[str]("notes:{match}")
ADD_NOTE = Prompt[str]("add-note:{match}", tr("Your notes"), tr("A line to add"), LONGEST_NOTES)
CLEAR_NOTES = Kind[str]("clear-notes:{match}")  # it asks first
ERASE_NOTES = Kind[str]("erase-notes:{match}")
ASK_TO_RESIGN = Kind[str]("ask-to-resign:{match}")
RESIGN = Kind[str]("resign:{match}")

SKIP = Kind[str, int]("skip:{match}:{stamp_of_wait:d}")
END = Kind[str]("end:{match}")
MATCH_LIST = Kind[int]("list:{page:d}")
MODERATE = Kind[()]("moderate")
MANAGE = Kind[str]("manage:{match}")
PAUSE = Kind[str]("pause:{match}")
RESUME = Kind[str]("resume:{match}")
ASK_TO_SKIP = Kind[str]("ask-to-skip:{match}")
CHOOSE_SEAT = Kind[str]("choose-seat:{match}")
CHOOSE_PLAYER = Kind[str, int]("choose-player:{match}:{seat:d}")
ASK_TO_REPLACE = Kind[str, int, int]("ask-to-replace:{match}:{seat:d}:{by_computer:d}")
REPLACE = Kind[str, int, int, str]("replace:{match}:{seat:d}:{last_entry:d}:{user_or_nothing}")
CHOOSE_ENTRY = Kind[str]("choose-entry:{match}")
ASK_TO_REWIND = Kind[str, int]("ask-to-rewind:{match}:{entry:d}")
REWIND = Kind[str, int, int]("rewind:{match}:{entry:d}:{last_entry:d}")
CHOOSE_CHANNEL = Kind[str]("choose-channel:{match}")
MOVE = Kind[str]("move:{match}")

SETS = Kind[str]("sets:{game_or_nothing}")
SET_FILE = Kind[str, str]("set-file:{game}:{set}")
USUAL_SET = Kind[str, str]("usual-set:{game}:{set}")
REMOVE_SET = Kind[str, str, int]("remove-set:{game}:{set}:{sure:d}")
UPLOAD_SET = FilePrompt[()](
    "upload-set", tr("Your components"), tr("Your file"), tr("The check can take a minute.")
)

NEXT_MATCH = Kind[()]("next-match")
GAMES = Kind[int]("games:{page:d}")
WHICH_MATCH = Kind[str, int, int]("which:{command}:{ticket:d}:{page:d}")
THIS_MATCH = Kind[str, int, str]("this:{command}:{ticket:d}:{match}")
LEADERS = Kind[str, int]("leaders:{game}:{page:d}")

JOIN_LEAGUE = Kind[str]("join-league:{league}")
LEAVE_LEAGUE = Kind[str]("leave-league:{league}")  # once it has started, it asks first
WITHDRAW = Kind[str, int]("withdraw:{league}:{entrant:d}")
START_LEAGUE = Kind[str]("start-league:{league}")
STANDINGS = Kind[str, int, int]("standings:{league}:{page:d}:{as_text:d}")  # -1: as they like
SCHEDULE = Kind[str, int]("schedule:{league}:{page:d}")  # -1 for the round being played
OWN_TABLES = Kind[str]("own-tables:{league}")
SCORING = Kind[str]("scoring:{league}")
LEAGUE_LOG = Kind[str, int]("league-log:{league}:{page:d}")
LEAGUE_LIST = Kind[int]("leagues:{page:d}")
ASK_TO_SETTLE = Kind[str, int, int]("ask-to-settle:{league}:{round:d}:{table:d}")
SETTLE = Kind[str, int, int]("settle:{league}:{round:d}:{table:d}")
END_LEAGUE = Kind[str, int]("end-league:{league}:{crown:d}")
LEAGUE_PAGE = Kind[str]("league-page:{league}")
PUBLISH_LEAGUE = Kind[str, int]("publish-league:{league}:{on:d}")
NEXT_SEASON = Kind[str]("next-season:{league}")
STARTS_AT = Kind[int, int]("starts-at:{ticket:d}:{time:d}")
DECLINE_LEAGUE = Kind[str]("decline-league:{league}")
SEASONS = Kind[str]("seasons:{latest_league}")
EXPORT_LEAGUE = Kind[str]("export-league:{league}")
MANAGE_LEAGUE = Kind[str]("manage-league:{league}")
LEAGUE_TERMS = Kind[str]("league-terms:{league}")
LEAGUE_TERM = Kind[str, str, int]("league-term:{league}:{name}:{value:d}")
CHOOSE_ENTRANT = Kind[str, int]("choose-entrant:{league}:{page:d}")
REMOVE_ENTRANT = Kind[str, str]("remove-entrant:{league}:{user}")
CHOOSE_TABLE = Kind[str, int]("choose-table:{league}:{page:d}")
MANAGE_TABLE = Kind[str, int, int]("manage-table:{league}:{round:d}:{table:d}")
CORRECT_TABLE = Kind[str, int, int, str]("correct-table:{league}:{round:d}:{table:d}:{places}")
SAVE_TABLE = Kind[str, int, int, str]("save-table:{league}:{round:d}:{table:d}:{places}")
RESUME_LEAGUE = Kind[str, int]("resume-league:{league}:{here:d}")
ASK_TO_END_LEAGUE = Kind[str]("ask-to-end-league:{league}")
CROWN = Kind[str, int]("crown:{league}:{entrant:d}")
INVITE_TO_LEAGUE = Kind[str]("invite-to-league:{league}")
LEAGUE_ROLE = Kind[str]("league-role:{league}")

RESULT = Kind[str, int]("result:{match}:{tag:d}")  # the tag keeps ids apart
CORRECT = Kind[str, str]("correct:{match}:{places}")
SAVE_RESULT = Kind[str, str]("save-result:{match}:{places}")
RECORD = Kind[int]("record:{page:d}")
ADD_REASON = Prompt[int](
    "add-reason:{act:d}",
    tr("The moderators' record"),
    tr("Why did you do this?"),
    LONGEST_REASON,
    hint=tr("Moderators can read it. So can the members whom it is about, in their data."),
)
BARS = Kind[int]("bars:{page:d}")
PICK_TO_BAR = Kind[()]("pick-to-bar")
ASK_TO_BAR = Kind[str, int]("ask-to-bar:{user}:{days:d}")
BAR = Kind[str, int]("bar:{user}:{days:d}")
LIFT_BAR = Kind[str]("lift-bar:{mark}")

SETTINGS = Kind[str]("settings:{page_or_nothing}")
SERVER_SETTINGS = Kind[()]("server-settings")
SERVER_CHOICE = Kind[str, str]("server-choice:{name}:{as_typed}")
TYPE_ZONE = Prompt[()](
    "type-zone",
    tr("Time zone"),
    tr("Your city or country"),
    LONGEST_SETTING,
    hint=tr("Such as Mumbai, Germany or UTC+2"),
)
TYPE_QUIET_HOURS = Prompt[()](
    "type-quiet-hours",
    tr("Quiet hours"),
    tr("From when to when?"),
    LONGEST_SETTING,
    hint=tr("Such as 22:30-7:00"),
)
TYPE_AWAY = Prompt[()](
    "type-away",
    tr("Going away"),
    tr("When will you be back?"),
    LONGEST_SETTING,
    hint=tr("Such as Friday, 5 January or 10 days"),
)
AWAY_FOR = Kind[int]("away-for:{days:d}")
PRIVACY = Kind[()]("privacy")
DMS = Kind[int]("dms:{on:d}")
SETTING = Kind[str, str]("setting:{name}:{as_typed}")
SERVER_SETTING = Kind[str, str]("server-setting:{name}:{as_typed}")
CLOCKS = Kind[int]("clocks:{odd_minutes:d}")
CLOCK = Kind[int]("clock:{minutes_ahead:d}")
QUIET_NIGHTS = Kind[()]("quiet-nights")
SNOOZE = Kind[int]("snooze:{hours:d}")
STOP_REMINDERS = Kind[()]("stop-reminders")
AWAY = Kind[int]("away:{until:d}")  # 0 to come back
OWNER_ALERTS = Kind[int]("owner-alerts:{on:d}")
MY_DATA = Kind[()]("my-data")
SIGN_OUT = Kind[()]("sign-out")
FORGET_ME = Kind[int]("forget-me:{sure:d}")
NEVER_MIND = Kind[()]("never-mind")
