"""Takes the text out of text, Markdown, PDF and Word files."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from steward.contracts.documents import MOST_BYTES, MOST_CHARACTERS, SUFFIXES, Page, Unreadable

MOST_UNZIPPED_BYTES = 100 * 1024 * 1024
# The container of Word 97 files, which newer ones also use once they have a password.
OLE_SIGNATURE = bytes.fromhex("d0cf11e0")

# Its warnings quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read_document(name: str, content: bytes) -> list[Page]:
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise Unreadable("unsupported")
    if len(content) > MOST_BYTES:
        raise Unreadable("too_large")
    if not content:
        raise Unreadable("empty")
    if suffix == ".doc":
        raise Unreadable("old_word")

    pages, length = [], 0
    try:
        for page in {".pdf": _pdf, ".docx": _word}.get(suffix, _text)(content):
            if (length := length + len(page.text)) > MOST_CHARACTERS:
                raise Unreadable("too_long")
            if page.text.strip():
                lines = (" ".join(line.split()) for line in page.text.splitlines())
                # A table's empty row is nothing but its dividers.
                text = "\n".join(line if line.strip("| ") else "" for line in lines)
                pages.append(Page(number=page.number, text=text))
    except Unreadable:
        raise
    except Exception:  # A broken file can make the parsers raise anything, with its text inside.
        raise Unreadable("damaged") from None
    if not pages:
        raise Unreadable("scanned" if suffix == ".pdf" else "empty")
    return pages


def _text(content: bytes) -> Iterator[Page]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("not_utf8") from None
    if "\0" in text:
        raise Unreadable("not_utf8")
    yield Page(number=None, text=text)


def _pdf(content: bytes) -> Iterator[Page]:
    from pypdf import PdfReader

    reader = PdfReader(BytesIO(content))
    # A file that only restricts printing or editing opens with the empty password.
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable("encrypted")
    for number, page in enumerate(reader.pages, start=1):
        yield Page(number=number, text=page.extract_text().encode(errors="replace").decode())


def _word(content: bytes) -> Iterator[Page]:
    import docx
    from docx.oxml.ns import qn

    if content.startswith(OLE_SIGNATURE):
        raise Unreadable("encrypted")
    if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > MOST_UNZIPPED_BYTES:
        raise Unreadable("too_long")

    body = docx.Document(BytesIO(content)).element.body
    # Word notes where pages ended when it last laid them out. Other writers only have hard breaks.
    breaks = set(
        body.xpath("(.//w:lastRenderedPageBreak)[not(ancestor::w:tc[preceding-sibling::w:tc])]")
        or body.xpath(".//w:br[@w:type='page']")
    )
    later_cells = set(body.xpath(".//w:tc[preceding-sibling::w:tc]/w:p[1]"))
    gaps = {qn("w:p"): "\n\n", qn("w:br"): "\n", qn("w:tab"): " ", qn("w:noBreakHyphen"): "-"}
    # Walking the XML also reaches tables, text boxes, content controls and tracked insertions.
    pages: dict[int, list[str]] = defaultdict(list)
    number = 1
    for element in body.iter():
        if element in breaks:
            number += 1
        elif element.tag == qn("w:t"):
            pages[number].append(element.text or "")
        else:
            pages[number].append(" | " if element in later_cells else gaps.get(element.tag, ""))
    for number, pieces in pages.items():
        yield Page(number=number if breaks else None, text="".join(pieces).strip())
