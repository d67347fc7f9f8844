# Rules that every language shares. docs/times.md explains the notation.
# A time expression is a row of `part`s. A `hint` is a part that is just as often an ordinary
# word or number, so next to a title it is left to the title.

number: |
  <digits>
amount: |
  <number>
  <decimal>
year: |
  <year=digits:1900..2199>
short_year: |
  <year=two_digits>
  <year>

# Dates in figures.
date_mark: |
  /|-|.
numeric_date: |
  <year> ~<date_mark> ~<month=digits> ~<date_mark> ~<monthdays+digits>
  <year> <date_mark> <month=digits:1..12> <date_mark> <monthdays+digits:1..31>
  <year> <month=digits:1..12> <monthdays+digits:1..31>
  <pair+digits:0..39> ~/ ~<pair+digits:0..39> ~/ ~<short_year>
  <pair+digits:0..39> ~- ~<pair+digits:0..39> ~- ~<short_year>
  <pair+digits:0..39> ~. ~<pair+digits:0..39> ~. ~<short_year>
  <pair+digits:1..31> <date_mark>? <pair+digits:1..31> <date_mark>? <year>
  <packed_date>
slash_date: |
  <pair+digits:0..39> / <pair+digits:0..39>
loose_date: |
  <pair+digits:1..31> ~- ~<pair+digits:1..31> -> doubtful=yes
  <pair+digits:1..31> ~. ~<pair+digits:1..31> .? -> doubtful=yes
# Figures that are a date wherever they stand in a title, and those that may be something else.
written_date: |
  <numeric_date>
  <slash_date>
dotted_date: |
  <digits:1..31> ~. ~<digits:1..12> ~.
unsure_date: |
  <loose_date>
  1|2|3 ~/ ~1|2|3|4
date: |
  <numeric_date>
  <year> , <month=month_name> <monthdays+monthday>
  <year> <date_mark>? <month=month_name> <date_mark>? <monthdays+monthday>

# Clocks in figures. `face` has no am or pm yet; `clock` is surely a time; `any_clock` may be a
# bare number.
round_minute: |
  00 -> 0
  05 -> 5
  10 -> 10
  15 -> 15
  20 -> 20
  25 -> 25
  30 -> 30
  35 -> 35
  40 -> 40
  45 -> 45
  50 -> 50
  55 -> 55
written_hour: |
  <hour=padded> -> exact=yes
  <hour=unpadded:0..99>
figures: |
  <written_hour> ~: ~<minute=two_digits>
  <written_hour> : <minute=two_digits:0..0>
  <written_hour> ~: ~<minute=two_digits> ~: ~<second=two_digits>
dotted: |
  <hour=padded> ~. ~<minute=two_digits> -> exact=yes
  <hour=unpadded:0..24> ~. ~<minute=two_digits>
bare_hour: |
  <hour=number:0..24>
clock: |
  <figures>
any_clock: |
  <clock>
  <dotted>
  <bare_hour>
iso_clock: |
  <hour=two_digits> ~: ~<minute=two_digits> -> exact=yes
  <hour=two_digits> ~: ~<minute=two_digits> ~: ~<second=two_digits> -> exact=yes
iso: |
  <numeric_date> ~t ~<clocks+iso_clock>
  <numeric_date> ~t ~<clocks+iso_clock> ~. ~<fraction>
iso_day: |
  <year> ~- ~<month=two_digits> ~- ~<monthdays+two_digits>
fraction: |
  <digits> -> any
dash: |
  -|~

# Zones.
utc_offset: |
  <hours=digits:0..14>
  <hours=digits:0..14> ~: ~<minutes=two_digits:0..59>
  <hours=decimal:0..14>
signed_offset: |
  + <east=utc_offset>
  - <west=utc_offset>
zone: |
  utc|gmt ~<signed_offset>
  utc|gmt <signed_offset>
  <zone=zone_name>
  <zone=abbreviation>
  ( <zone> )

duration: |
  <single_duration>
before_time: |
  <decoration>
connector: |
  <decoration> <connector>
filler: |
  <decoration>
  ,|.
and: |
  &
part: |
  <iso>
  <iso> ~z -> zone=utc
  <iso> ~<signed_offset>
  <iso_day> <clocks+iso_clock>
  <near_day>
  <date>
  <clocks+clock>
  <clock_list>
  <clock_range>
  <clocks+clock> <zone>
  ( <length=duration> )
  ( <part> )
hint: |
  <shift>
  <zone>
  <clocks+round_dotted>
  <slash_date>
  <loose_date>
  <clocks+any_clock>
  <clocks+spaced_figures>
  <loose_range>
  <offset=duration> -> bare=yes
spaced_figures: |
  <written_hour> : <minute=two_digits>
round_dotted: |
  <hour=padded> ~. ~<minute=round_minute> -> exact=yes
  <hour=unpadded:0..24> ~. ~<minute=round_minute>
loose_range: |
  <clocks+any_clock> <dash> <till=any_clock>
clock_range: |
  <clocks+clock> <dash> <till=any_clock>
  <clocks+any_clock> <dash> <till=clock>
