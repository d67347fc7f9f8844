"""Separates the time words of a request from its title."""

from dataclasses import dataclass

from steward.language.time.facts import DAY_GROUP, SHORT, merge, pieces
from steward.language.time.fragments import Fragment, TimeRun
from steward.language.time.grammar import Features

CLOCK = {"clocks", "part", "same_time"}
DATE = {*DAY_GROUP, "start"}
REPEAT = {"repeat", "every", "per"}
LIMITS = {"until", "count", "excepts", "official", "start", "within"}
ZONE = {"zone", "east", "west"}


@dataclass(frozen=True)
class Cut:
    when: str
    title: str
    unexplained: bool = False


def cut(*fragments: str, event: bool = False, language: str = "") -> Cut:
    """Splits the text around a trigger phrase.

    For an `event`, "for an hour" is its length and "for Friday" its day, and a closing "back 30
    minutes" moves it. Otherwise they belong to the title.
    """
    texts = [Fragment(text, language) for text in fragments if text.strip()]
    choice = Split(event)
    runs = [run for text in texts for run in text.runs()]
    for shift in texts[0].find("shift") if event and len(texts) == 1 else ():
        if shift.start and shift.end == texts[0].closing:
            return Cut(shift.text, _joined(texts[0].title_without([shift])))
    if event and (journey := _between_zones(runs)):
        rest = (text.title_without([journey] if text is journey.fragment else []) for text in texts)
        return Cut(journey.text.lstrip(",， "), _joined([part for each in rest for part in each]))
    for run in runs:
        if run.leads:
            choice.consider_leading(run)
    inner = [run for run in runs if not run.leads]
    choice.consider_inner(inner)
    left = [run.features.keys() for run in inner if run.ends and run not in choice.taken]
    if event and not choice.said.keys() & CLOCK and any(s & DATE and s & CLOCK for s in left):
        # "Weekly review tomorrow at 3pm" begins with its title.
        choice = Split(event)
        choice.consider_inner(inner)
    if not event and any(map(_may_hold_title, choice.taken)):
        return Cut(choice.taken[0].text, _joined([text.text for text in texts]), unexplained=True)
    for text in texts:
        choice.consider_figures(text)
    title = [
        stretch
        for text in texts
        for stretch in text.title_without([run for run in choice.taken if run.fragment is text])
    ]
    when = [run.text.lstrip(",， ") for run in choice.taken]
    if event and when and not choice.said.keys() & {"length", "till", "until", "offset"}:
        lengths = (run for text in texts for run in text.find("duration", runs))
        when += [f"({r.text})" for r in lengths if r.features.get("offset", {}).keys() & SHORT][:1]
    if choice.said.keys() == {"clocks"} and choice.taken[0].fragment is not texts[0]:
        # "The call is Friday at 2, remind me at 1:45" rings on that day.
        days = (piece for run in inner if run.ends for piece in run.pieces())
        when += [day.text for day in days if day.features.keys() <= DATE][:1]
    return Cut(
        when=", ".join(when),
        title=_joined(title),
        unexplained=choice.doubt
        or any(_dangles(run, choice.taken) for run in choice.taken)
        or any(not run.preceded_by("takes_at") for text in texts for run in choice.unsaid(text))
        or (bool(choice.taken) and any(_has_stray(text, runs) for text in texts)),
    )


def _between_zones(runs: list[TimeRun]) -> TimeRun | None:
    """In "6pm London time to 2pm Tokyo time" both are the event's: its start and its end."""
    zoned = [run for run in runs if run.features.keys() & ZONE and "clocks" in run.features]
    if len(zoned) != 2 or (text := zoned[0].fragment) is not zoned[1].fragment:
        return None
    joint = text.tokens[zoned[0].end : zoned[1].start]
    worded = len(joint) <= 3 and any(token.text.isalpha() for token in joint)
    return TimeRun(text, zoned[0].start, zoned[1].end) if worded else None


class Split:
    """Decides which runs say when, and which are part of the title."""

    def __init__(self, event: bool) -> None:
        self.event = event
        self.taken: list[TimeRun] = []
        self.said: Features = {}
        self.doubt = False

    def consider_leading(self, run: TimeRun) -> None:
        if run.followed_by("possessive") or (self.taken and run.followed_by("attributive")):
            return
        apart = run.ends or run.followed_by("connector")
        self.doubt |= not apart and self._is_late_repeat(run)
        # In "晚上8点提醒我明天开会" the day comes too late to be the reminder's.
        if not self.taken or apart or (self._completes(run) and not self._is_late_day(run)):
            self._take(run)

    def consider_inner(self, runs: list[TimeRun]) -> None:
        led = bool(self.taken)
        free = [freed for run in runs if (freed := self._freed(run, led))]
        if not led and free:
            # With several, the last is the reminder's unless the title's topic has begun.
            main = free.pop()
            self._take(main)
            self.doubt |= not self.event and (
                main.comes_after("relative_timing") or _ends_unread_opening(main)
            )
            for run in free:
                topical = main.fragment is run.fragment and main.comes_after("topic", run.end)
                if self._completes(run) and not topical:
                    self._take(run)
                elif not self.event and (topical or not self._is_complete()):
                    self.doubt = True
            return
        for run in free:
            if run.preceded_by("happens") and not self.event and "earlier" not in self.said:
                continue
            self.doubt |= self._is_late_repeat(run)
            if not self._completes(run):
                self.doubt |= not self.event and run.preceded_by("another_time")
                # A second rhythm is more likely the reminder's than the title's.
                self.doubt |= bool(run.features.keys() & REPEAT) and not self._is_complete()
                continue
            quantity = run.fragment.chart.reach("maybe_quantity", run.start) == run.end
            shaky = quantity or run.features.keys() <= ZONE
            about_title = (
                shaky
                or run.comes_after("plans")
                or (self._is_late_day(run) and run.comes_after("topic", run.fragment.opening))
            )
            if about_title and not self.event and not run.features.keys() & (REPEAT | LIMITS):
                self.doubt = True
            else:
                self._take(run)

    def consider_figures(self, text: Fragment) -> None:
        """A date in figures is not left in the title while the rest falls on today."""
        for run in (*text.find("written_date", self.taken), *text.find("unsure_date", self.taken)):
            named = run.preceded_by("owner") or run.followed_by("possessive")
            if named or self.said.keys() & (DATE | REPEAT) or not (self.said or self.event):
                continue
            beside = any(run.end == other.start or run.start == other.end for other in self.taken)
            unsure = text.chart.reach("unsure_date", run.start) == run.end
            if unsure and not (beside and text.chart.has("dotted_date", run.start)):
                self.doubt |= self.event and bool(self.said)
            elif self.event or beside:
                self._take(run)
            else:
                self.doubt = True

    def unsaid(self, text: Fragment) -> list[TimeRun]:
        """The words, such as "after work", that would supply what the time leaves open."""
        if not self.taken or self.said.get("offset", {}).keys() & SHORT:
            return []
        open_to = {"own_timing": {*CLOCK, "start"}, "own_day": DATE | REPEAT, "stage": {"then"}}
        symbols = (symbol for symbol, said in open_to.items() if not self.said.keys() & said)
        return [run for symbol in symbols for run in text.find(symbol)]

    def _freed(self, run: TimeRun, led: bool) -> TimeRun | None:
        """What is left of a run once the title has its share."""
        if run.followed_by("possessive") or run.followed_by("attributive"):
            return None
        chart = run.fragment.chart
        if not (run.ends or run.followed_by("after_time") or "days_ahead" in run.features):
            ends_in_number = run.finishes_with("number") or run.finishes_with("ordinal")
            if not run.opens_with("preposition") or ends_in_number:
                return None
        if self._names_the_thing(run):
            return run.without_first_piece()
        lasting = "length" in pieces(chart, run.start)[0].value
        if lasting and not self.event and not self._limits_series(run):
            return run.without_first_piece()
        if (
            "till" in run.features
            and not self.event
            and not (self.said | run.features).keys() & REPEAT
        ):
            # In "move the call from 3 to 4 tomorrow" the hours are the call's.
            self.doubt |= not led
            return None
        if run.opens_with("preposition"):
            return run
        if run.features.keys() == {"feast"}:
            return None
        self.doubt |= not self.event and _may_be_reference(run)
        if run.preceded_by("purpose"):
            rest, whole = run.without_first_piece(), run.features.keys()
            if self.event or (not led and whole & CLOCK and whole & DATE):
                self.doubt |= not self.event and run.comes_after("plans")
                return run
            return None if led else rest
        return run.without_first_piece() if run.preceded_by("owner") else run

    def _names_the_thing(self, run: TimeRun) -> bool:
        """True in "the notes from Monday", since nothing here could start on that day."""
        said = self.said.keys() | run.features.keys()
        if not run.opens_with("owner") or next(run.pieces()).features.keys() != {"start"}:
            return False
        lasts = said & {*REPEAT, "until", "count", "length"} or run.features["start"].keys() & CLOCK
        return not lasts and (not self.event or bool(said & set(DAY_GROUP)))

    def _limits_series(self, run: TimeRun) -> bool:
        said = self.said | run.features
        long = not said.get("length", {}).keys() <= SHORT
        frequent = bool(said.get("every", {}).keys() & SHORT)
        return bool(said.keys() & {*REPEAT, "then"}) and (long or frequent)

    def _completes(self, run: TimeRun) -> bool:
        """Whether a run says something that is still missing, and nothing else."""
        new, old = run.features.keys(), self.said.keys()
        if "then" in new and new & {"length", "until", "count"}:
            return True
        if not new or merge(self.said, run.features) is None or "vague" in new:
            return False
        if "offset" in old and not self.said["offset"].keys() & {"days", "weeks", "months"}:
            return False
        if old & REPEAT and new & {*LIMITS, "length"} and not new & CLOCK:
            return True
        if new & REPEAT:
            return not old & REPEAT or (self._lacks_day() and not (new & CLOCK and old & CLOCK))
        if new & DATE and old & (DATE | REPEAT):
            return not new & {"days_ahead", "offset", "which"} and self._lacks_day()
        if "clocks" in old and new & CLOCK:
            return False
        if "offset" in new and old & CLOCK:
            return bool(run.features["offset"].keys() & {"days", "weeks", "months"})
        return bool(new & (DATE | CLOCK | ZONE)) or (self.event and "length" in new)

    def _lacks_day(self) -> bool:
        """True after "next week" or "every month"."""
        periodic = self.said.get("every", {}).keys() & {"weeks", "fortnights", "months", "years"}
        dates = self.said.keys() & DATE
        return dates <= {"weeks_ahead", "months_ahead", "month"} and bool(dates or periodic)

    def _is_complete(self) -> bool:
        said = self.said.keys()
        return "offset" in said or bool(said & CLOCK and said & (DATE | REPEAT))

    def _is_late_day(self, run: TimeRun) -> bool:
        new = run.features.keys()
        return bool(self.said.keys() & CLOCK and new & DATE) and not new & REPEAT

    def _is_late_repeat(self, run: TimeRun) -> bool:
        """True in "tomorrow to stop smoking every day", but not with "every hour"."""
        frequent = run.features.get("every", {}).keys() & SHORT
        one_off = "days_ahead" in self.said and not self.said.keys() & REPEAT
        return one_off and not self.event and not frequent and bool(run.features.keys() & REPEAT)

    def _take(self, run: TimeRun) -> None:
        self.taken.append(run)
        self.taken.sort(key=lambda other: other.start if other.fragment is run.fragment else -1)
        self.said |= run.features


def _ends_unread_opening(run: TimeRun) -> bool:
    """True in "M/W/F at 9 to call", where all that precedes "to" was meant as the time."""
    opens_with_title = run.fragment.chart.has("connector", run.fragment.opening)
    return run.followed_by("infinitive") and not opens_with_title


def _may_be_reference(run: TimeRun) -> bool:
    """True in "read John 3:16 tomorrow": figures that are not round, with no "at" and no "pm"."""
    chart = run.fragment.chart
    figures = chart.at[run.start].get("figures", ())
    bare = chart.reach("figures", run.start) == chart.reach("clock", run.start)
    return bare and any(f.value["minute"] % 5 and f.value["hour"] <= 12 for f in figures)


def _may_hold_title(run: TimeRun) -> bool:
    """True in "at 5 to 10 push-ups" and "at 9 daily standup"."""
    apart = run.ends or run.followed_by("connector") or run.followed_by("pause")
    return run.leads and not apart and run.finishes_with("maybe_title")


def _dangles(run: TimeRun, taken: list[TimeRun]) -> bool:
    """Whether the words next to a run change its meaning: "tomorrow after lunch"."""
    if not run.leads and run.preceded_by("qualifies_next"):
        return True
    if run.preceded_by("qualifies_day") and not run.features.keys() & {*CLOCK, "offset"}:
        return True
    if any(other.fragment is run.fragment and other.start == run.end for other in taken):
        return False
    if run.ends or any(map(run.followed_by, ("idiom", "quantity", "plain_word"))):
        return False
    chart, end = run.fragment.chart, run.end
    last_words = chart.reach("unfinished", end) >= run.fragment.closing
    if run.followed_by("unfinished") and (run.leads or last_words):
        return True
    known = any(map(run.followed_by, ("connector", "takes_to", "pause")))
    if run.leads and chart.has("infinitive", end + 1) and not known:
        return True
    unknown_zone = "time" in chart.words[end + 1 : end + 3] and not chart.has("connector", end)
    return run.followed_by("qualifies_last") or (unknown_zone and "clocks" in run.features)


def _has_stray(text: Fragment, runs: list[TimeRun]) -> bool:
    """Whether there are words about timing that no run explains: "every so often"."""
    opening = (run for run in text.find("qualifies_last", runs) if run.start == text.opening)
    return any(opening) or any(text.find("stray", runs))


def _joined(stretches: list[str]) -> str:
    title = ""
    for stretch in stretches:
        spaced = title and (title[-1].isascii() or stretch[0].isascii()) and stretch[0] not in ",;"
        title += " " + stretch if spaced else stretch
    return title
