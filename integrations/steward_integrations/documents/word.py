"""The text that stands in a Word file: not what is deleted, moved away, struck out or hidden."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn

from steward.contracts.documents import Page, Unreadable

MOST_UNZIPPED_BYTES = 100 * 1024 * 1024
# The container of Word 97 files, which newer ones also use once they have a password.
OLE_SIGNATURE = bytes.fromhex("d0cf11e0")

_GAPS = {qn("w:p"): "\n\n", qn("w:br"): "\n", qn("w:tab"): " ", qn("w:noBreakHyphen"): "-"}
# A fallback repeats a text box for older readers.
_REMOVED = ".//w:del | .//w:moveFrom | .//w:tr[w:trPr/w:del] | .//*[local-name()='Fallback']"
_MARKS = tuple(map(qn, ("w:strike", "w:dstrike", "w:vanish")))

_Marks = dict[str, bool]


def pages(content: bytes) -> Iterator[Page]:
    if content.startswith(OLE_SIGNATURE):
        raise Unreadable("encrypted")
    if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > MOST_UNZIPPED_BYTES:
        raise Unreadable("too_long")

    document = docx.Document(BytesIO(content))
    body = document.element.body
    # Word notes where pages ended when it last laid them out. Other writers only have hard breaks.
    breaks = set(
        body.xpath("(.//w:lastRenderedPageBreak)[not(ancestor::w:tc[preceding-sibling::w:tc])]")
        or body.xpath(".//w:br[@w:type='page']")
    )
    later_cells = set(body.xpath(".//w:tc[preceding-sibling::w:tc]/w:p[1]"))
    removed = [*body.xpath(_REMOVED), *_struck_runs(body, document.styles.element)]
    gone = {element for part in removed for element in part.iter()}
    # Walking the XML also reaches tables, text boxes, content controls and tracked insertions.
    found: dict[int, list[str]] = defaultdict(list)
    number = 1
    for element in body.iter():
        if element in breaks:
            number += 1
        elif element in gone:
            continue
        elif element.tag == qn("w:t"):
            found[number].append(element.text or "")
        else:
            found[number].append(" | " if element in later_cells else _GAPS.get(element.tag, ""))
    for number, pieces in found.items():
        yield Page(number=number if breaks else None, text="".join(pieces).strip())


def _struck_runs(body: Any, styles: Any) -> Iterator[Any]:
    """A run's own formatting overrides its style's, which overrides its paragraph's."""
    by_id = {style.styleId: style for style in styles.style_lst}
    styled = {name: _style_marks(by_id, name) for name in by_id}
    for run in body.iter(qn("w:r")):
        paragraph = next(run.iterancestors(qn("w:p")), run)
        marks = styled.get(paragraph.style, {}) | styled.get(run.style, {}) | _marks(run)
        if any(marks.values()):
            yield run


def _style_marks(styles: dict[str, Any], name: str) -> _Marks:
    marks: _Marks = {}
    unseen = dict(styles)
    while (style := unseen.pop(name, None)) is not None:
        marks, name = _marks(style) | marks, style.basedOn_val
    return marks


def _marks(holder: Any) -> _Marks:
    properties = () if holder.rPr is None else holder.rPr
    return {each.tag: each.val for each in properties if each.tag in _MARKS}
