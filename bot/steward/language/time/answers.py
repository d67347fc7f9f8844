"""Joins time words, such as the answer to "When?", with what still holds of earlier ones."""

from contextlib import suppress

from steward.language.time.clocks import ONE_DAY
from steward.language.time.fragments import Fragment, TimeRun
from steward.language.time.frame import Frame
from steward.language.time.reader import ANY_FRAME, read
from steward.language.time.titles import CLOCK, DATE, REPEAT
from steward.language.time.unclear import Unclear

WIDER_THAN_A_DAY = {"weeks_ahead", "months_ahead"}


def answered(earlier: str, answer: str, frame: Frame) -> str:
    """After "next week", "Tuesday" is next week's. The result is for `read`."""
    new = {name for piece in _leading_pieces(answer) for name in piece.features}
    kept = [old.text for old in _leading_pieces(earlier) if _still_holds(set(old.features), new)]
    joined = ", ".join([*kept, answer])
    try:
        read(joined, frame)
    except Unclear as unclear:
        return joined if unclear.reason == "vague" else answer
    return joined


def following(first: str, second: str) -> str:
    """The second of two times said in a row. After "tomorrow at 7pm", "at 9" is that evening."""
    joined = answered(first, second, ANY_FRAME)
    with suppress(Unclear):
        start, taken = (read(words, ANY_FRAME).schedule.first for words in (first, joined))
        alone, later = read(second, ANY_FRAME), taken + ONE_DAY / 2
        if alone.alternative and not alone.has_date and taken < start < later:
            return answered(joined, f"{later:%H:%M}", ANY_FRAME)
    return joined


def _still_holds(old: set[str], new: set[str]) -> bool:
    if old & {"vague", "side"} or "offset" in new:
        return False
    if old <= WIDER_THAN_A_DAY:
        return not new & {"days_ahead", "which", "month", *WIDER_THAN_A_DAY}
    return not any(old & group and new & group for group in (CLOCK, DATE, REPEAT))


def _leading_pieces(text: str) -> list[TimeRun]:
    return next((list(run.pieces()) for run in Fragment(text).runs() if run.leads), [])
