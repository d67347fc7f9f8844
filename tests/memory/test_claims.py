import pytest

from steward.skills.memory.contradictions import claim


def pairs(table):
    lines = [line.strip().split(" | ") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("old", "new"), lines)


@pairs("""
    I live in Ghent | i live in ghent.
    I live in Ghent | I moved to Ghent
    I'm allergic to kiwi | I am allergic to kiwi!
    I don’t eat pork | I do not eat pork
    my favorite color is green | My favourite colour is green
    我对花生过敏 | 我对花生过敏。
""")
def test_a_repeat_is_the_same_claim(old, new):
    assert claim(old) == claim(new)


@pairs("""
    I live in Porto | I live in Ghent
    i live in porto | i now live in new york
    I live in Porto | I've just moved to Ghent
    I live in Porto | I don't live in Porto anymore
    I live in Spain | I live in the Netherlands
    Sam lives in Leeds | Sam moved to York
    I work at Acme | I work for Globex now
    my dentist is Dr. Lee | my new dentist is Dr. Okafor
    my manager is Priya | my manager is now Tom
    my phone number is 555-0132 | my mobile number is 555-0199
    the wifi password is Tulip9 | the Wi-Fi password is tulip9
    the door code is 4821 | the door code has changed to 9034
    the code for the shed is 12 | the code for the shed is 13
    Sam's birthday is on May 3 | Sam's birthday is May 4
    my favourite colour is green | my favourite colour is dark blue
    I parked on level 3 | I parked in row F
    I am 34 years old | I'm 35 years old
    I'm vegetarian | I'm no longer vegetarian
    I love olives | I hate olives
    我住在北京 | 我现在住在上海
    我住在北京 | 我搬到上海了
    我在腾讯工作 | 我在华为上班
    我的牙医是李医生 | 我的牙医是王医生
    我的手机号是13800138000 | 我手机号改成13900139000了
    我的牙醫是李醫生 | 我的牙医是王医生
    我喜欢咖啡 | 我不喜欢咖啡了
""")
def test_a_new_value_replaces_the_old(old, new):
    assert claim(new).replaces(claim(old))


@pairs("""
    I'm allergic to kiwi | I'm allergic to peanuts
    I like tea | I like coffee
    I live in Ghent | I live in a small flat
    I live in Ghent | I live in Belgium
    I live in Ghent | I live in Porto during the summer
    I live in Ghent | I used to live in Porto
    I live in Ghent | I don't live in Porto
    I live in Ghent | my mother lives in Porto
    I live in Porto and have two cats | I live in Ghent
    my sister lives in Leeds | my sister lives in York
    I work at Acme | I also work at Globex
    I work at Acme | I work at night
    my dentist is Dr. Lee | my dentist is on holiday
    my dentist is Dr. Lee | my son's dentist is Dr. Okafor
    my friend is Sam | my friend is Priya
    my car is a Volvo | my car is red
    my work number is 555-0132 | my home number is 555-0199
    the wifi password is Tulip9 | the wifi password is on the fridge
    the code for the shed is 12 | the code for the gate is 13
    my favourite colour is green | my favourite food is ramen
    I know C | I know C++
    我对花生过敏 | 我对芒果过敏
    我住在北京 | 我妈妈住在上海
    我住在北京 | 我住在公司附近
    我住在北京，有两只猫 | 我住在上海
    我的朋友是小王 | 我的朋友是小李
""")
def test_facts_that_can_both_be_true_both_stay(old, new):
    assert claim(old) != claim(new)
    assert not claim(new).replaces(claim(old))
