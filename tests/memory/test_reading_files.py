import pytest

from steward.contracts.documents import MOST_BYTES, MOST_CHARACTERS, Unreadable
from steward_integrations.documents import read_document, read_with_deadline
from tests.support.documents import form, marked_up_word, pdf, word


def read(name, content):
    return [(page.number, page.text) for page in read_document(name, content)]


def test_text_reads_the_same_from_windows():
    assert read("a.TXT", "\ufeffa\xa0café \r\n咖啡".encode()) == [(None, "a café\n咖啡")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It’s £900 a month, with café", "cp1252"),
        ("房租每月三千元", "gbk"),
        ("房租每月三千元", "utf-16"),
        ("The rent is due monthly", "utf-16-le"),
    ],
)
def test_text_is_read_in_the_encoding_that_it_was_saved_in(text, encoding):
    assert read("a.txt", text.encode(encoding)) == [(None, text)]


def test_a_forms_values_are_read_with_their_labels():
    content = form(
        {"FT": "/Tx", "T": "f1", "TU": "Policy number", "V": "K-7731"},
        {"FT": "/Tx", "T": "Unfilled", "V": ""},
        {"FT": "/Tx", "T": "PIN", "V": "4921", "Ff": 1 << 13},
        {"FT": "/Btn", "T": "Smoker", "V": "/Off"},
        {"Parent": {"FT": "/Btn", "T": "Cover", "V": "/Full"}},
        {"Parent": {"FT": "/Btn", "T": "Cover", "V": "/Full"}},
        {"FT": "/Ch", "T": "Country", "V": "PT", "Opt": [["PT", "Portugal"]]},
    )
    expected = "Claim\nPolicy number: K-7731\nCover: Full\nCountry: Portugal"
    assert read("a.pdf", content) == [(1, expected)]


def test_word_text_that_no_longer_stands_is_left_out():
    content = marked_up_word(
        "<w:r><w:t>Rent:</w:t></w:r>"
        "<w:del><w:r><w:delText>700</w:delText></w:r><w:r><w:t>750</w:t></w:r></w:del>"
        "<w:moveFrom><w:r><w:t>800</w:t></w:r></w:moveFrom>"
        "<w:r><w:rPr><w:strike/></w:rPr><w:t>810</w:t></w:r>"
        "<w:r><w:rPr><w:dstrike/></w:rPr><w:t>820</w:t></w:r>"
        '<w:r><w:rPr><w:rStyle w:val="Struck"/></w:rPr><w:t>830</w:t></w:r>'
        "<w:ins><w:r><w:t>900</w:t></w:r></w:ins>"
        '<w:r><w:rPr><w:rStyle w:val="Struck"/><w:strike w:val="0"/></w:rPr><w:t>!</w:t></w:r>'
    )
    assert read("a.docx", content) == [(None, "Rent:900!")]


def test_a_reader_that_passes_its_deadline_is_stopped():
    with pytest.raises(Unreadable, match="too_slow"):
        read_with_deadline("a.pdf", pdf("Rent"), seconds=0)


def test_a_pdf_keeps_its_page_numbers():
    assert read("a.pdf", pdf("Rent", "", "Pets")) == [(1, "Rent"), (3, "Pets")]


def test_a_pdf_that_opens_without_a_password_is_read():
    assert read("a.pdf", pdf("Rent", password="")) == [(1, "Rent")]


def test_word_has_pages_only_where_it_marks_them():
    assert read("a.docx", word("Rent")) == [(None, "Rent")]
    assert read("a.docx", word("Rent", "Pets", table=["Cats", "2"])) == [
        (1, "Rent"),
        (2, "Pets\n\nCats | 2"),
    ]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.txt", lambda: bytes(MOST_BYTES + 1), "too_large"),
        ("a.txt", lambda: b"a" * (MOST_CHARACTERS + 1), "too_long"),
        ("a.txt", lambda: bytes(range(256)), "not_text"),
        ("a.md", lambda: b" \n", "empty"),
        ("a.pdf", lambda: pdf("Rent", password="secret"), "encrypted"),
        ("a.pdf", lambda: pdf(""), "scanned"),
        ("a.pdf", lambda: b"<html>Sign in</html>", "damaged"),
        ("a.docx", lambda: word("Rent")[:900], "damaged"),
        ("a.docx", lambda: bytes.fromhex("d0cf11e0a1b11ae1"), "encrypted"),
        ("a.doc", lambda: bytes.fromhex("d0cf11e0a1b11ae1"), "old_word"),
        ("a.xlsx", lambda: b"PK", "unsupported"),
    ],
)
def test_a_refusal_names_its_cause(name, make, cause, caplog):
    with pytest.raises(Unreadable, match=cause):
        read_document(name, make())
    assert not caplog.text
