"""Any text at all is understood or passed on: no exception, and a bounded amount of work."""

from datetime import UTC, datetime
from time import process_time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from steward.agent.orders import LONGEST_MESSAGE
from steward.app.explainer import Explainer
from steward.app.wiring import registry
from steward.settings import Settings

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
RUNAWAY_SECONDS = 10
"""CPU time. Far above any honest parse, and far below a search that has gone exponential."""

pieces = st.one_of(
    st.sampled_from(sorted(registry().phrases.vocabulary)),
    st.sampled_from(["remind me", "add", "to my list", "提醒我", "3pm", "明天", ",", '"', "and"]),
    st.text(st.characters(exclude_categories=["Cs"]), max_size=4),
)
sentences = st.builds(str.join, st.sampled_from([" ", ""]), st.lists(pieces, max_size=10))


def seeded(examples):
    quiet = list(HealthCheck)
    return settings(
        derandomize=True, max_examples=examples, deadline=None, suppress_health_check=quiet
    )


@pytest.fixture(scope="module")
def explainer(tmp_path_factory):
    return Explainer(Settings(home=tmp_path_factory.mktemp("home")))


@seeded(60)
@given(text=sentences)
async def test_a_title_is_only_ever_words_of_the_sentence(explainer, text):
    explanation = await explainer.explain(text, NOW, "UTC")
    assert 0 <= explanation.confidence <= 1
    assert explanation.tier == "local" or set(explanation.title or "") <= {*text, " "}


@seeded(5)
@given(start=sentences, repeated=sentences.filter(bool), end=sentences)
async def test_the_longest_message_takes_bounded_time(explainer, start, repeated, end):
    text = f"{start} {(repeated * LONGEST_MESSAGE)[: LONGEST_MESSAGE - 500]} {end}"
    began = process_time()
    await explainer.explain(text, NOW, "UTC")
    assert process_time() - began < RUNAWAY_SECONDS
