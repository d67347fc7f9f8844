"""What the tagger can say about a sentence, and about each of its words."""

from enum import StrEnum, auto


class Goal(StrEnum):
    """What a sentence is for. Most are named after the tool that serves them."""

    REMINDER_CREATE = auto()
    ALARM = auto()
    TIMER = auto()
    REMINDER_LIST = auto()
    REMINDER_CHANGE = auto()
    REMINDER_DELETE = auto()
    TODO_ADD = auto()
    TODO_LIST = auto()
    TODO_DONE = auto()
    TODO_CHANGE = auto()
    TODO_DELETE = auto()
    CALENDAR_CREATE = auto()
    CALENDAR_LIST = auto()
    CALENDAR_FREE = auto()
    CALENDAR_CHANGE = auto()
    CALENDAR_DELETE = auto()
    MEMORY_SAVE = auto()
    MEMORY_SEARCH = auto()
    WEATHER = auto()
    HELP = auto()
    PLAN_DAY = auto()
    HISTORY = auto()
    """Asks what was done, or when it last was."""
    FIND = auto()

    # A thing jotted down with no keyword: "dentist mar 18 3:40pm", "out of dish soap".
    CAPTURE_EVENT = auto()
    CAPTURE_REMINDER = auto()
    CAPTURE_TODO = auto()

    DATED_STATEMENT = auto()
    """Tells when something is, and asks for nothing: "the recital is on Friday"."""
    STATEMENT = auto()
    """Chat, the past, other people's plans, and negated or quoted requests."""
    FOLLOW_UP = auto()
    """Makes sense only after another message: "move it to 5"."""
    COMMAND = auto()
    """For one of Steward's tools that only phrases reach, such as the settings."""
    FOREIGN = auto()
    """In a language that Steward does not speak."""

    # What none of Steward's tools does.
    ORDER = auto()
    BOOK = auto()
    """A ride, a ticket, a room or a table."""
    CONTACT = auto()
    """Calling, texting or e-mailing someone."""
    MEDIA = auto()
    DEVICE = auto()
    DIRECTIONS = auto()
    OTHER = auto()
    """Any other question or request, most of which a model could answer."""


CAPTURES = (Goal.CAPTURE_EVENT, Goal.CAPTURE_REMINDER, Goal.CAPTURE_TODO)
UNSUPPORTED = (
    Goal.ORDER,
    Goal.BOOK,
    Goal.CONTACT,
    Goal.MEDIA,
    Goal.DEVICE,
    Goal.DIRECTIONS,
    Goal.OTHER,
)


class Role(StrEnum):
    """What a word is for."""

    FRAME = auto()
    """The request's own words: "remind me to", "please"."""
    TITLE = auto()
    """The title of a new item, or the name of the item that is looked up, changed or deleted."""
    TIME = auto()
    """When a new item is, or the time by which existing items are picked."""
    OWN_TIME = auto()
    """When the thing itself is, if the reminder rings at another time."""
    PLACE = auto()
    PEOPLE = auto()
    LIST = auto()
    PRIORITY = auto()
    LENGTH = auto()
    NAG = auto()
    ALL = auto()
    NEW_TIME = auto()
    NEW_TITLE = auto()
    EXTRA = auto()
    """A second request, a condition, an exception, or a reference that needs a model."""
