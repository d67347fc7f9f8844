"""Tells when a new fact repeats an old one or replaces it. Whatever is unclear does neither."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from babel import Locale

from steward.language.script import HAN, fold
from steward.skills.memory.first_names import FIRST_NAMES


@dataclass(frozen=True)
class Claim:
    topic: str
    """What can have only one value at a time, or else the whole sentence without its "not"."""
    value: str = ""
    denied: bool = False

    @property
    def also_called(self) -> str:
        """Other words that people ask for it by: "I moved to Ghent" says where I live."""
        return "" if self.denied else _ALSO_CALLED.get(self.topic.partition(":")[0], "")

    def replaces(self, old: "Claim") -> bool:
        if self.topic != old.topic:
            return False
        if self.value == old.value:
            return self.denied != old.denied
        return not (self.denied or old.denied)


_LONGEST_SIMPLE = 200
_ALSO_CALLED = {
    "home": "live home city town 住 城市",
    "country": "live country 住 国家",
    "address": "live home address",
    "employer": "work employer company 工作 上班 公司",
    "job": "work job profession",
    "age": "age 多大 年龄",
    "parked": "car",
}
_SPELLED_OUT = {
    r"\bi'?m\b": "I am",
    r"\bi've\b": "I have",
    r"\bwe're\b": "we are",
    r"\bwe've\b": "we have",
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\b(do|does|is|are|have|has)n'?t\b": r"\1 not",
    r"\b(?:hate|dislike)\b": "not like",
    r"\b(?:love|enjoy)\b": "like",
    r"\bfavorite\b": "favourite",
    r"\bcolor\b": "colour",
    r"\be-mail\b|\bemail address\b": "email",
    r"\bwi-fi\b": "wifi",
    r"\bmy (?:phone|mobile|cell)(?: phone)? number\b": "my number",
    r"^(?!(?:the|our|his|her|their|a) )(?:my )?((?:\w+ ){1,2}(?:code|password|passcode|pin))"
    r"(?: is |: ?| ?= ?| (?=\d))(\S+)$": r"my \1 is \2",
    r"\bhas changed to\b|\bchanged to\b": "is",
    r"\b(my|our|the) (?:new|current)\b": r"\1",
    "讨厌": "不喜欢",
    "没有": "不有",
    "改成了?|改为|换成了?": "是",
    "(?<=[我的])新": "",
}
_FILLER = re.compile(
    r"\b(?:now|currently|actually|really|just|still|any ?more|these days)\b"
    r"|现在|目前|已经|其实|刚刚?|很|非常|了$",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:(?:do|does) )?(?:not|no longer|never)\b|不再?", re.IGNORECASE)
# With any of these, the sentence says more than one value, or says it for only part of the time.
_QUALIFIED = re.compile(
    r"\b(?:and|but|or|also|too|with|when|while|during|until|except|because|if|other|another"
    r"|second|sometimes|weekends?|weekdays?|summers?|winters?)\b|[;。]|\. +I\b"
    r"|[也还但或]|[^,],(?=[\u3400-\u9fff])|周末|夏天|冬天|有时|以前|曾经",
    re.IGNORECASE,
)

_ONE_PERSON = "mother|mom|mum|father|dad|wife|husband|partner|boss|manager"
_WHO = rf"(?P<topic>I|we|my (?:{_ONE_PERSON})|(?!he |she |it |they )(?-i:[A-Z])\w+)"
_WHOSE = r"(?:my|our|the|\w+'s) (?:[\w'-]+ ){0,3}?"
_DETAILS = (
    "number|code|password|passcode|pin|birthday|anniversary|address|email|size|plate|username"
    "|name|surname|type|zone|budget|salary|rent|weight|height|age|deadline|spot|extension|title"
)
_ROLES = (
    "dentist|doctor|gp|vet|therapist|barber|hairdresser|accountant|lawyer|landlord|landlady|boss"
    "|manager|wife|husband|partner|girlfriend|boyfriend|employer|bank|gym|pharmacy|contact"
)
_CHINESE_DETAILS = (
    "号码?|密码|生日|纪念日|地址|邮箱|电话|手机|尺码|鞋码|车牌|名字|血型|预算|工资|房租|车位|工位"
)
_CHINESE_ROLES = "牙医|医生|房东|老板|经理|老婆|老公|妻子|丈夫|女朋友|男朋友"
_CHINESE_WHO = r"(?P<topic>我们?|我的?(?:妈妈?|爸爸?|老婆|老公|老板))"
_DESCRIPTION = re.compile(
    r"(?:an?|the|my|our|in|on|at|by|near|very|so|quite|home|nights?|\w+ing|\w+ly)\b"
    r"|一?[个间套栋位]|家里?$|晚上|白天|.*(?:附近|旁边|楼|层|[人的])$"
)


def _plain(value: str) -> bool:
    """Whether it names something, and does not describe it: "Ghent", but not "a flat"."""
    return not _DESCRIPTION.match(value) and len(value.split()) <= 4


def _name(value: str) -> bool:
    first, *others = value.split()
    known = first in FIRST_NAMES and len(others) < 2
    return value[0].isupper() or known or bool(re.match(r"(?:dr|mr|mrs|ms)\b", value))


def _detail(value: str) -> bool:
    if re.match(
        r"(?:in|on|under|written|stored|saved)\b(?! (?:\w+ )?\d+(?:st|nd|rd|th)?\b)", value
    ):
        return False
    return " " not in value or _name(value) or any(map(str.isdecimal, value))


def _country(value: str) -> bool:
    return value.casefold().removeprefix("the ") in _countries()


@cache
def _countries() -> set[str]:
    names = (name for code in ("en", "zh") for name in Locale(code).territories.values())
    return {"uk", "us", "usa", "england", "scotland", "wales", *map(str.casefold, names)}


_LIVES = rf"{_WHO} (?:lives? in|(?:am|is|are) (?:living|based) in|(?:have |has )?moved to) "
_LIVES_CHINESE = rf"{_CHINESE_WHO}(?:家?住在|搬到了?|搬去了?|搬家到了?)"
_VALUE = r"(?P<value>.+)"
_SINGLE: list[tuple[str, str, Callable[[str], bool]]] = [
    ("country", _LIVES + _VALUE, _country),
    ("country", _LIVES_CHINESE + _VALUE, _country),
    ("home", _LIVES + _VALUE, _plain),
    ("home", _LIVES_CHINESE + _VALUE, _plain),
    ("address", rf"{_WHO} lives? at (?P<value>\d.+)", bool),
    ("employer", rf"{_WHO} (?:works?|(?:am|is) working) (?:at|for) (?!\d){_VALUE}", _plain),
    ("employer", rf"{_CHINESE_WHO}在{_VALUE}(?:工作|上班)", _plain),
    ("job", rf"{_WHO} works? as {_VALUE}", bool),
    ("age", rf"{_WHO} (?:am|is) (?P<value>\d+) years old", bool),
    ("age", rf"{_CHINESE_WHO}(?:今年)?(?P<value>\w{{1,3}})岁", bool),
    ("name", r"(?P<topic>我)叫(?P<value>\w{2,3})", bool),
    ("parked", rf"(?P<topic>I|we) parked (?:the car |my car )?{_VALUE}", bool),
    ("parked", rf"(?P<topic>我)的?车停在{_VALUE}", bool),
    ("is", rf"(?P<topic>{_WHOSE}(?:favourite|preferred)(?: \w+){{1,2}}?) is {_VALUE}", bool),
    ("is", rf"(?P<topic>{_WHOSE}(?:{_DETAILS})(?: (?:for|of|at) [\w ]+?)?) is {_VALUE}", _detail),
    ("is", rf"(?P<topic>{_WHOSE}(?:{_ROLES})) is (?:called )?{_VALUE}", _name),
    ("is", rf"(?P<topic>[\w ]{{0,12}}(?:{_CHINESE_DETAILS}|最喜欢的\w{{1,4}}?))是{_VALUE}", bool),
    ("is", rf"(?P<topic>我的?(?:{_CHINESE_ROLES}))[是叫]{_VALUE}", _plain),
]


def claim(fact: str) -> Claim:
    text = HAN.sub(lambda character: fold(character[0]), unicodedata.normalize("NFKC", fact))
    text = " ".join(text.replace("’", "'").split()).rstrip(".。 ")
    for pattern, spelled in _SPELLED_OUT.items():
        text = re.sub(pattern, spelled, text, flags=re.IGNORECASE)
    text, denials = _DENIAL.subn("", _FILLER.sub("", text))
    text = " ".join(text.split()).strip(", ")
    if denials > 1:
        return Claim(_bare(fact))
    if len(text) <= _LONGEST_SIMPLE and not _QUALIFIED.search(text):
        for relation, pattern, fits in _SINGLE:
            if (found := re.fullmatch(pattern, text, re.IGNORECASE)) and fits(found["value"]):
                topic = _bare(found["topic"])
                exact = re.search("pass|code|密码", topic)
                value = found["value"].strip() if exact else _bare(found["value"])
                return Claim(f"{relation}:{topic}", value, bool(denials))
    return Claim(_bare(text), denied=bool(denials))


def _bare(text: str) -> str:
    return re.sub(r"\b(?:an?|the) |(?<![,!])[,!]++(?= |$)|的", "", text.casefold()).strip()
