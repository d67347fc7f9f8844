"""Small PDF and Word files, made on the spot."""

from io import BytesIO

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)


def pdf(*pages, password=None):
    writer = PdfWriter()
    font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}
    for text in pages:
        page = writer.add_blank_page(600, 800)
        page[NameObject("/Resources")] = _pdf_object({"Font": {"F1": font}})
        content = StreamObject()
        content.set_data(f"BT /F1 12 Tf 50 700 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(file := BytesIO())
    return file.getvalue()


def word(*pages, table=()):
    document = docx.Document()
    for number, text in enumerate(pages):
        if number:
            document.add_page_break()
        document.add_paragraph(text)
    if table:
        for cell, text in zip(document.add_table(1, len(table)).rows[0].cells, table, strict=True):
            cell.text = text
    document.save(file := BytesIO())
    return file.getvalue()


def form(*fields):
    writer = PdfWriter(clone_from=BytesIO(pdf("Claim")))
    widgets = [{"Subtype": "/Widget", **field} for field in fields]
    writer.pages[0][NameObject("/Annots")] = _pdf_object(widgets)
    writer.write(file := BytesIO())
    return file.getvalue()


def marked_up_word(runs):
    """One paragraph, from its XML. The character style `Struck` strikes text out."""
    document = docx.Document()
    document.styles.add_style("Struck", WD_STYLE_TYPE.CHARACTER).font.strike = True
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    document.save(file := BytesIO())
    return file.getvalue()


def _pdf_object(value):
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{k}"): _pdf_object(v) for k, v in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf_object, value))
    if isinstance(value, int):
        return NumberObject(value)
    return NameObject(value) if value.startswith("/") else TextStringObject(value)
