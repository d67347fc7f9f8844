"""Common first names that are no everyday word, so are names even when typed in lower case."""

_NAMES = """
    aaron adam ahmed aisha alan alex ali alice alison amanda amir amy ana andrea andrew andy angela
    ann anna anne anthony arjun ashley barbara ben beth bob brenda brian carlos carol caroline
    catherine charles charlie charlotte chen chloe chris christine claire craig dan dana daniel dave
    david deborah diana diego donna ed edward elena elizabeth ella ellen emily emma eric erin ethan
    eva fatima fiona fred gary george greg hannah harry heather helen henry ian isabel ivan jack
    jacob jake james jamie jan jane janet jason jeff jen jennifer jenny jess jessica jill jim jo joe
    john jon jose joseph josh juan julia julie justin karen kate katie keith kelly ken kevin kim
    kyle laura lauren lee leo liam linda lisa liz lucas lucy luis luke maria marie martin mary matt
    matthew maya megan mei melissa mia michael michelle mike mohammed monica nancy natalie nathan
    neil nick nicole nina noah oliver olivia omar pam patrick paul pete peter phil priya rachel
    rahul raj ravi rebecca richard rick rob robert ron ruth ryan sam samantha sandra sara sarah
    scott sean sharon simon sofia sophie stephanie stephen steve steven sue susan ted thomas tim
    tina tom tony tyler victor victoria wei wendy william yuki zoe
"""
FIRST_NAMES = frozenset(_NAMES.split())
