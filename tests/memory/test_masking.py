import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steward.language.masking import Veil, mask_cards, mask_numbers


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("my card is 4242 4242 4242 4242.", "my card is ••••4242."),
        ("4242-4242-4242-4242 12/28", "••••4242 12/28"),
        ("4242 4242 4242 4242 123", "••••4242 123"),
        ("since 2024 4242 4242 4242 4242", "since 2024 ••••4242"),
        ("5555\u00a05555\u00a05555\u00a04444", "••••4444"),
        ("amex 3782 822463 10005", "amex ••••0005"),
        ("visa4111111111111111", "visa••••1111"),
        ("我的卡号是6200000000000005谢谢", "我的卡号是••••0005谢谢"),
        ("卡号４２４２４２４２４２４２４２４２", "卡号••••４２４２"),
    ],
)
def test_cards_keep_only_their_last_digits(text, masked):
    assert mask_cards(text) == masked


@pytest.mark.parametrize(
    ("number", "kind"),
    [
        ("+32 470 12 34 56", "phone"),
        ("+1 (415) 555-0132", "phone"),
        ("(415) 555-0132", "phone"),
        ("415.555.0132", "phone"),
        ("555-0132", "phone"),
        ("06.12.34.56.78", "phone"),
        ("13800138000", "phone"),
        ("490154203237518", "phone"),
        ("078-05-1120", "id"),
        ("11010519491231002X", "id"),
        ("QQ 12 34 56 C", "id"),
        ("E12345678", "id"),
        ("BE71 0961 2345 6769", "id"),
    ],
)
def test_other_numbers_are_kept_whole_but_hidden_from_models(number, kind):
    for text in (f"it is {number}, thanks", f"号码是{number}。"):
        assert mask_cards(text) == text
        assert Veil().hide(text) == text.replace(number, f"[{kind}-1]")
        assert number not in mask_numbers(text)


def test_a_number_called_a_passport_is_one():
    assert mask_numbers("my passport number is C01X00T47") == "my passport number is ••••0T47"


@pytest.mark.parametrize(
    "text",
    [
        "on 2027-03-10 15:00 or 10.03.2027 at 9.30-10.45",
        "2027-03-10T09:00:00-05:00",
        "from 2019-2024, rent was $1250000, then 1,300,000",
        "the router is 192.168.10.254 and pi is 3.14159265",
        "https://example.com/orders/12345678901",
        "door code 4821, flight BA2490, in 90 minutes",
        "renew my passport on 2027-03-10",
        "预算是2000000元",
        "what is 1250000 divided by 12, or 8100000000 by 1 250 000?",
        "人口是21893095",
    ],
)
def test_dates_amounts_and_addresses_are_left_alone(text):
    assert mask_numbers(text) == text


def test_bare_digits_are_a_phone_number_where_the_words_say_so():
    veil = Veil()
    assert veil.hide("call Mei on 91234567") == "call Mei on [phone-1]"
    assert veil.hide("Mei: 91234567") == "Mei: [phone-1]"


def test_a_veil_carries_on_from_its_numbers():
    first = Veil()
    assert first.hide("555-0132 or 555-0199") == "[phone-1] or [phone-2]"
    second = Veil(first.numbers)
    assert second.hide("call 555-0199") == "call [phone-2]"
    assert second.reveal("[phone-1], [phone-7]") == "555-0132, [phone-7]"


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text("0123456789 -+().:X号", max_size=60))
def test_hiding_is_reversible(text):
    veil = Veil()
    assert veil.reveal(veil.hide(text)) == text
