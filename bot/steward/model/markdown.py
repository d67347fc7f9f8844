"""A model's Markdown as rich text that hides nothing and pings nobody."""

from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from steward.contracts.text import Span, Style, Text

_EMPHASIS: dict[str, Style] = {"strong": "bold", "em": "italic"}


def from_markdown(source: str) -> Text:
    return _blocks(Node(_parser().parse(source)), "\n\n")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def _blocks(parent: Node, gap: str, indent: str = "") -> Text:
    return Text.join(gap, (_block(node, indent) for node in parent.children))


def _block(node: Node, indent: str) -> Text:
    match node.type:
        case "paragraph" | "td":
            return Text.of(*_inline(node, "plain"))
        case "heading" | "th":
            return Text.of(*_inline(node, "bold"))
        case "fence" | "code_block":
            return Text.of(Span(text=node.content.rstrip("\n"), style="block"))
        case "bullet_list" | "ordered_list":
            return Text.join(f"\n{indent}", (_item(item, indent) for item in node.children))
        case "blockquote":
            return Text.of("> ", _blocks(node, "\n> ", indent))
        case "tr":
            return Text.join(" | ", (_block(cell, indent) or "–" for cell in node.children))
        case _:
            return _blocks(node, "\n", indent)


def _item(item: Node, indent: str) -> Text:
    inner = indent + "    "
    return Text.of(f"{item.info}. " if item.info else "• ", _blocks(item, f"\n{inner}", inner))


def _inline(parent: Node, style: Style) -> Iterator[Span]:
    for node in parent.children:
        if node.type == "code_inline":
            yield Span(text=node.content, style="code")
        elif node.type in ("softbreak", "hardbreak"):
            yield Span(text="\n")
        elif node.type in ("link", "image"):
            yield from _link(node, style)
        elif node.children:
            yield from _inline(node, _EMPHASIS.get(node.type, style))
        elif node.content:
            yield Span(text=node.content, style=style)


def _link(node: Node, style: Style) -> Iterator[Span]:
    """The address is always in view: outside text can talk a model into disguising one."""
    address = str(node.attrs.get("href") or node.attrs.get("src") or "")
    label = list(_inline(node, style))
    web = address.startswith(("https://", "http://"))
    shown = Span(text=address, style="link", target=address) if web else Span(text=address)
    if not address:
        yield from label
    elif Text.of(*label).plain in ("", address):
        yield shown
    else:
        yield from (*label, Span(text=" ("), shown, Span(text=")"))
