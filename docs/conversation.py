"""Draws conversation.svg from what `steward chat` really says: python docs/conversation.py"""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
from html import escape
from pathlib import Path

LINES = [
    "remind me tomorrow at 3pm to call the dentist",
    "no, 4pm",
    "lunch with Priya friday at noon",
    "ugh they moved it to monday",
    "add milk, eggs and bread to shopping",
    "/wait 31h",
]
WIDTH, LETTER, LEADING = 560, 8.5, 20


def replies():
    command = [sys.executable, "-m", "steward", "chat", "--json", "--as", "ana"]
    command += ["--now", "2027-03-10T09:00", "--tz", "Europe/London"]
    with tempfile.TemporaryDirectory() as home:
        env, typed = os.environ | {"STEWARD_HOME": home}, "\n".join(LINES)
        said = subprocess.check_output(command, input=typed, text=True, env=env, cwd=home)
    return [json.loads(line) for line in said.splitlines()]


def box(x, y, rows, fill, ink):
    """The shapes, and their width and height."""
    width, height = max(map(len, rows)) * LETTER + 20, len(rows) * LEADING + 10
    x = WIDTH - 12 - width if x is None else x
    shapes = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="10" fill="{fill}"/>'
    for number, row in enumerate(rows, 1):
        place = f'x="{x + 10}" y="{y + number * LEADING}"'
        shapes += f'<text {place} fill="{ink}">{escape(row)}</text>'
    return shapes, width, height


def draw(said):
    shapes, y = [], 12
    for number, line in enumerate(LINES, 1):
        if line.startswith("/wait"):
            centred = f'x="{WIDTH / 2}" y="{y + 18}" text-anchor="middle"'
            shapes.append(f'<text {centred} fill="#667">the next day</text>')
        else:
            shapes.append(box(None, y, [line], "#2a7f62", "white")[0])
        y += 38
        for reply in (reply for reply in said if reply["line"] == number):
            rows = [row for text in reply["text"].splitlines() for row in textwrap.wrap(text, 54)]
            shape, _, height = box(12, y, rows, "white", "#111")
            shapes.append(shape)
            x, y = 12, y + height + 4
            for label in reply["buttons"]:
                shape, width, _ = box(x, y, [label], "#d5e3ee", "#14507a")
                shapes.append(shape)
                x += width + 4
            y += 38 if reply["buttons"] else 6
    size = f'width="{WIDTH}" height="{y + 6}"'
    font = 'font-family="ui-monospace, Menlo, monospace" font-size="14"'
    ground = f'<rect {size} rx="12" fill="#eef1f4"/>'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>', ground, *shapes])


Path(__file__).with_suffix(".svg").write_text(draw(replies()) + "\n</svg>\n", encoding="utf-8")
