"""A language brings its time words as data, and keeps them to its own sentences."""

import pytest

from steward.language import locales
from steward.language.time import cut, describe, is_time, read
from tests.support.times import frame, outcome

WORDS = """
near_day: |
  mañana -> days_ahead=1
date: |
  martes|mar -> weekdays+=1
part: |
  a las <clocks+any_clock>
  en <offset=single_duration>
single_duration: |
  <minutes=number> minutos
connector: |
  que
"""


@pytest.fixture(autouse=True)
def spanish(tmp_path, monkeypatch):
    (tmp_path / "time").mkdir()
    (tmp_path / "time" / "words.yaml").write_text(WORDS, encoding="utf-8")
    monkeypatch.setitem(locales.folders(), "es", tmp_path)


def test_a_tiny_language_reads_and_writes_times():
    found = cut("mañana a las 9 que llame a Jo", language="es")
    assert (found.when, found.title) == ("mañana a las 9", "llame a Jo")
    assert outcome(found.when) == "03-11 09:00"
    assert outcome("en 20 minutos") == "03-10 09:20"
    assert "9:00" in describe(read(found.when, frame()).schedule, frame(), "es")


def test_its_words_stay_out_of_other_languages_and_theirs_out_of_it():
    assert cut("at 5 to play Hasta mañana", language="en").title == "play Hasta mañana"
    assert cut("a las 5 que vea Friday", language="es").title == "vea Friday"
    assert not is_time("mañana", "en") and not is_time("mañana at 5")


def test_a_word_that_two_languages_share_is_read_in_the_persons():
    assert outcome("mar", frame(language="es")) == "03-16 09:00"
    assert outcome("mar", frame(language="en")) == "vague"


def test_the_english_of_a_button_is_read_for_anyone():
    assert outcome("in 10 minutes", frame(language="es")) == "03-10 09:10"
