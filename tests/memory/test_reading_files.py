import pytest

from steward.contracts.documents import MOST_BYTES, MOST_CHARACTERS, Unreadable
from steward_integrations.documents import read_document
from tests.support.documents import pdf, word


def read(name, content):
    return [(page.number, page.text) for page in read_document(name, content)]


def test_text_reads_the_same_from_windows():
    assert read("a.TXT", "\ufeffa\xa0café \r\n咖啡".encode()) == [(None, "a café\n咖啡")]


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
        ("a.txt", lambda: "café".encode("cp1252"), "not_utf8"),
        ("a.txt", lambda: "tea".encode("utf-16-le"), "not_utf8"),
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
