import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steward.model.markdown import from_markdown


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        ("# Plan\n\nFirst\nsecond", "Plan\n\nFirst\nsecond"),
        ("- a\n  - b\n  - c\n- d", "• a\n    • b\n    • c\n• d"),
        ("3. a\n4. b", "3. a\n4. b"),
        ("| Day | Free |\n|-|-|\n| Mon | |", "Day | Free\nMon | –"),
        ("> said", "> said"),
        ("<!channel> <b>x</b> & 2 * 3 in a_b_c", "<!channel> <b>x</b> & 2 * 3 in a_b_c"),
        ("[your bank](https://other.example/x)", "your bank (https://other.example/x)"),
        ("![chart](https://other.example/c.png)", "chart (https://other.example/c.png)"),
        ("<https://a.example>", "https://a.example"),
        ("[Ana](tg://user?id=1)", "Ana (tg://user?id=1)"),
        ("", ""),
    ],
)
def test_markdown_reads_well_as_plain_text(source, plain):
    assert from_markdown(source).plain == plain


def test_styles_become_spans():
    spans = from_markdown("**a** *b* `c`\n```py\nd = 1\n```").spans
    styled = [(span.style, span.text) for span in spans if span.style != "plain"]
    assert styled == [("bold", "a"), ("italic", "b"), ("code", "c"), ("block", "d = 1")]


MARKUP = ["[", "]", "(", ")", "![", "*", "`", "<", ">", "\n", "- ", "|", "a", " ", "https://a.b"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*MARKUP, "[a](https://c.d)", "[a](tg://user?id=1)"])))
def test_no_link_hides_its_address_and_nobody_is_mentioned(parts):
    for span in from_markdown("".join(parts)).spans:
        assert span.style != "mention"
        assert not span.target or (span.target == span.text and span.target.startswith("http"))
