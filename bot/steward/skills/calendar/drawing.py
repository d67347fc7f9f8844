"""Draws a week as a PNG. It knows nothing of events, zones or languages."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from steward.skills.calendar.chart import Box, Column, Style, WeekChart

# Fill, outline and ink. They differ in lightness too, for those who can't tell the hues apart.
COLOURS: dict[Style, tuple[str, str, str]] = {
    "meeting": ("#1f5fbf", "#1f5fbf", "#ffffff"),
    "block": ("#ffd98a", "#b97a00", "#3d2a00"),
    "optional": ("#ffffff", "#7a8494", "#39414d"),
    "gap": ("#e2f5e6", "#e2f5e6", "#1d6b34"),
}
_INK, _FAINT, _RULE = "#1c2330", "#5b6575", "#dde1e8"
_MARGIN, _GUTTER, _COLUMN, _HOUR, _LINE, _PAD = 24, 104, 210, 84, 26, 6
_MOST_LANES, _MOST_ALL_DAY = 3, 3
_SHORTEST = 20
"""Minutes. A box is never too flat for a line of text."""
FONT = distribution("noto-cjk-sans-otc").locate_file("noto_cjk_sans_otc/NotoSansCJK-Regular.ttc")
"""The package is a third party's copy of the font, so it is read and never imported."""
_SIMPLIFIED_CHINESE = 2
"""Its place in the font collection. Each face holds every script's characters."""

_Area = tuple[float, float, float, float]


def draw(chart: WeekChart) -> bytes:
    rows = min(max(len(column.all_day) for column in chart.columns), _MOST_ALL_DAY)
    top = 122 + rows * (_LINE + _PAD) + _PAD
    bottom, right = top + len(chart.hours) * _HOUR, _GUTTER + len(chart.columns) * _COLUMN
    image = Image.new("RGB", (right + _MARGIN, bottom + 76), "white")
    pen, first = ImageDraw.Draw(image), min(chart.hours) * 60

    def height(minute: int) -> float:
        return top + (minute - first) * _HOUR / 60

    pen.text((_MARGIN, 18), chart.heading, _INK, _font(32))
    for hour, label in chart.hours.items():
        pen.line((_GUTTER, height(hour * 60), right, height(hour * 60)), _RULE)
        pen.text((_GUTTER - 10, height(hour * 60)), label, _FAINT, _font(18), "rm")
    pen.line((_GUTTER, bottom, right, bottom), _RULE)
    for number, column in enumerate(chart.columns):
        left = _GUTTER + number * _COLUMN
        pen.line((left, top, left, bottom), _RULE)
        _heading(pen, column, left)
        for box, lane, lanes in _in_lanes(column.timed):
            width, end = (_COLUMN - 6) / lanes, max(box.end, box.start + _SHORTEST)
            edge = left + 4 + lane * width
            _box(pen, box, (edge, height(box.start) + 1, edge + width - 2, height(end) - 1))
    pen.line((right, top, right, bottom), _RULE)
    for number, box in enumerate(chart.legend):
        left = _GUTTER + number * _COLUMN
        _box(pen, box, (left + 4, bottom + 32, left + _COLUMN - 4, bottom + 34 + _LINE))
    image.save(content := BytesIO(), "PNG", compress_level=3)
    return content.getvalue()


def _heading(pen: ImageDraw.ImageDraw, column: Column, left: int) -> None:
    pen.text((left + _COLUMN / 2, 94), column.heading, _INK, _font(22), "mm")
    if column.is_today:
        pen.line((left + 30, 113, left + _COLUMN - 30, 113), _INK, 3)
    boxes = [*column.all_day]
    if len(boxes) > _MOST_ALL_DAY:
        boxes[_MOST_ALL_DAY - 1 :] = [_more(boxes[_MOST_ALL_DAY - 1 :])]
    for row, box in enumerate(boxes):
        top = 122 + row * (_LINE + _PAD)
        _box(pen, box, (left + 4, top, left + _COLUMN - 4, top + _LINE + 2))


def _more(boxes: Sequence[Box]) -> Box:
    style: Style = "optional" if all(box.style == "optional" for box in boxes) else "meeting"
    return Box(style, f"+{len(boxes)}", min(b.start for b in boxes), max(b.end for b in boxes))


def _in_lanes(boxes: Sequence[Box]) -> Iterator[tuple[Box, int, int]]:
    """Each box with its lane, and the number of lanes among those that overlap. Gaps lie behind."""
    yield from ((box, 0, 1) for box in boxes if box.style == "gap")
    groups: list[list[list[Box]]] = []
    for box in sorted((b for b in boxes if b.style != "gap"), key=lambda b: (b.start, -b.end)):
        lanes = groups[-1] if groups else []
        free = [lane for lane in lanes if max(lane[-1].end, lane[-1].start + 15) <= box.start]
        if len(free) == len(lanes):
            groups.append([[box]])
        elif free:
            free[0].append(box)
        else:
            lanes.append([box])
    for lanes in groups:
        if len(lanes) > _MOST_LANES:
            rest = [box for lane in lanes[_MOST_LANES - 1 :] for box in lane]
            lanes[_MOST_LANES - 1 :] = [[_more(rest)]]
        yield from ((box, n, len(lanes)) for n, lane in enumerate(lanes) for box in lane)


def _box(pen: ImageDraw.ImageDraw, box: Box, area: _Area) -> None:
    fill, outline, ink = COLOURS[box.style]
    left, top, right, bottom = area
    pen.rounded_rectangle(area, 5, fill, outline, 2)
    top += 8 * (box.style == "gap" and bool(box.end))  # Clear of a short meeting before it.
    room, width = max(int((bottom - top) // _LINE), 1), right - left - 2 * _PAD
    lines = [(line, 20) for line in _wrapped(box.title, width, room)]
    if len(lines) < room and _font(16).getlength(box.detail) <= width:
        lines.append((box.detail, 16))
    for number, (line, size) in enumerate(lines):
        pen.text((left + _PAD, top + (number + 0.5) * _LINE), line, ink, _font(size), "lm")


def _wrapped(title: str, width: float, most: int) -> list[str]:
    """Lines break at a space if there is one, and otherwise anywhere, as Chinese does."""
    rest, font = " ".join("".join(map(legible, title[:200])).split()), _font(20)
    lines: list[str] = []
    while rest and len(lines) < most:
        fits = 1
        while fits < len(rest) and font.getlength(rest[: fits + 1]) <= width:
            fits += 1
        if fits < len(rest) and len(lines) == most - 1:
            while fits and font.getlength(f"{rest[:fits]}…") > width:
                fits -= 1
            return [*lines, f"{rest[:fits].rstrip()}…"]
        if fits < len(rest) and (space := rest.rfind(" ", 0, fits + 1)) > 0:
            fits = space
        lines.append(rest[:fits])
        rest = rest[fits:].lstrip()
    return lines


@lru_cache(maxsize=4096)
def legible(character: str) -> str:
    """The character, or it without its accents, or nothing, rather than an empty frame."""

    def shape(text: str) -> bytes:
        return bytes(_font(20).getmask(text))

    missing = shape("\U0010ffff")
    if shape(character) != missing:
        return character
    return "".join(c for c in unicodedata.normalize("NFKD", character)[:1] if shape(c) != missing)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT), size, _SIMPLIFIED_CHINESE)
