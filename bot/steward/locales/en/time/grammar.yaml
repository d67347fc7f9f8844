# How English puts its time words together.

and: |
  ,? and|plus|and_also|and_again|then_again
  ,|;? and? then just|only? -> then=yes
  ,|;? followed by -> then=yes
  ,|;? and? after_that|afterwards|thereafter -> then=yes
comma: |
  ,|and|&|/|,_and|+
# Between bare numbers, a slash makes a date.
list_comma: |
  ,|and|&|,_and|+
through: |
  to|through|thru|till|til|until|-|~|up_to|through_to
filler: |
  on|of|exactly|please|instead|-
  (|)

# Lengths of time.
single_duration: |
  <seconds=amount> <second_word>
  <minutes=amount> -? <minute_word>
  <hours=amount> -? <hour_word>
  <days=amount> -? <day_word>
  <weeks=amount> -? <week_word>
  <fortnights=amount> fortnight|fortnights
  <months=amount> <month_word>
  <years=amount> <year_word>
  <workdays=number> <workdays_word>
  <workdays=number> <workday_word>
  a <workday_word> -> workdays=1
  <seconds=figure> ~s
  <minutes=figure> m
  <hours=figure> h
  <days=figure> d
  <weeks=figure> w
  <years=figure> ~y
figure: |
  <digits>
  <decimal>
duration: |
  <single_duration> ,|and|&|+|plus|,_and? <duration>
  <hours=digits> ~h|hr ~<minutes=two_digits:0..59>
  <hours=amount> <hour_word> and? <minutes=number:5..59>
  <hours=amount> <hour_word> and a half -> minutes=30
  <hours=amount> <hour_word> and a quarter -> minutes=15
  <minutes=amount> <minute_word> and a half -> seconds=30
  <days=amount> <day_word> and a half -> hours=12
  <weeks=amount> <week_word> and a half -> days=3
  <months=amount> <month_word> and a half -> days=15
  <years=amount> <year_word> and a half -> months=6
unit: |
  second -> seconds=1
  minute|min -> minutes=1
  hour|hr -> hours=1
  day -> days=1
  week|wk -> weeks=1
  fortnight -> weeks=2
  month -> months=1
  quarter -> months=3
  year -> years=1
two_units: |
  minute -> minutes=2
  hour -> hours=2
  day -> days=2
  week -> weeks=2
  month -> months=2
  year -> years=2
some_time: |
  a? few|several|some <minute_word>
  a? few|several|some hours|days|weeks|months|years|seconds
  a bit|while|moment|little_while|little_bit|sec|jiffy

# Clocks.
spoken_minute: |
  <number_word:10..59>
  oh|o|zero <number:1..9>
minutes_off: |
  <number:1..59> <minute_word>?
  a? quarter -> 15
common_minutes: |
  <number:5..5>
  <number:10..10>
  <number:20..20>
  <number:25..25>
  <number:1..59> <minute_word>
  a? quarter -> 15
whole_hour: |
  <hour=number:1..12> <oclock>?
  <part=named_clock>
spoken_face: |
  <hour=number:1..12> -? <minute=spoken_minute>
  <hour=digits:0..23> <minute=two_digits:0..59>
relative_face: |
  <minute=minutes_off> past <whole_hour>
  <minute=common_minutes> after <whole_hour>
  <short_by=common_minutes> to|till|til|of|before <whole_hour>
  half -? past? <whole_hour> -> minute=30
face: |
  <figures>
  <dotted>
  <bare_hour>
  <spoken_face>
  <relative_face>
  <packed_clock_3>
  <packed_clock_4>
  <bare_hour> <oclock>
  <figures> <oclock>
clock: |
  <face> <half=half>
  <hour=digits:25..99> <half=half>
  <figures> ~<half=short_half>
  <dotted> ~<half=short_half>
  <hour=digits:1..12> ~<half=short_half>
  <bare_hour> <oclock>
  <figures> <oclock>
  <spoken_face> <oclock>
  <relative_face>
  <hour=digits:1..12> ~:|. <half=half>
  <hour=number:1..2> lunchtime -> part=noon
  <part=named_clock>
  <hour=number:12..12> <oclock>? <part=named_clock>
  <figures> <part=named_clock>
  <part=named_clock> <hour=number:12..12>
  <face> -? ish
  <face> <half=half> -? ish
  <face> -? ish <half=half>
  <hour=digits:0..24> ~h ~<minute=two_digits:0..59> -> exact=yes
  <figures> h|hrs|hours -> exact=yes
  <packed_clock_4> h|hrs|hours -> exact=yes
  <face> in the <part=daypart>
  <face> <half=half> in the <part=daypart>
  <face> at night -> part=tonight
  <face> <half=half> at night -> part=tonight
any_clock: |
  <spoken_face>
at_clock: |
  <any_clock>
  <packed_clock_4> -> exact=yes
  <hour=digits:0..24> ~h -> exact=yes
  <bare_hour> hundred hours? -> exact=yes
clock_list: |
  <clocks+any_clock> <list_comma> at? <clocks+clock>
  <clocks+clock> <comma> at? <clocks+any_clock>
  <clocks+any_clock> <list_comma> at? <clock_list>
  <clocks+clock> / <clock_list>
bare_list: |
  <clocks+any_clock> <list_comma> at? <clocks+any_clock>
  <clocks+any_clock> <list_comma> at? <bare_list>
daypart_clock: |
  <part=daypart>
  <part=named_clock>
dayparts: |
  <clocks+daypart_clock> <comma> <clocks+daypart_clock>
  <clocks+daypart_clock> <comma> <dayparts>
clock_range: |
  from <clocks+at_clock> <through> <till=at_clock>
  from <loose_range>
  between <clocks+at_clock> and|&|-|to <till=at_clock>
  <clocks+clock> <through> <till=clock>
  <clocks+clock> till|til|until <till=any_clock>
  <clocks+any_clock> <through> <till=clock>
loose_range: |
  <clocks+any_clock> to|till|til|until <till=any_clock>
at: |
  at|@|by
  at|@|by? <roughly>
  at|@|by about
timing: |
  <at> <clocks+at_clock>
  <at> <clocks+at_clock> <zone>
  <at> <clock_list>
  <at> <bare_list>
  <at> <clock_range>
  at <clocks+any_clock> <dash> <till=any_clock>
  in|during the? <part=daypart>
  early|late in the <part=daypart>
  late? at night -> part=tonight
  <at>? cob|eob|close_of_business|end_of_business|close_of_play -> part=close_of_business
  mid -? morning -> part=midmorning
  mid -? afternoon -> part=afternoon
  at|over lunch -> part=noon
  first thing in_the_morning? -> part=morning
  <at>? <end_of> the? day -> part=end_of_day
  <at>? the? eod -> part=end_of_day
  at? the? same time -> same_time=yes
  at? this time -> same_time=yes
end_of: |
  the? end|close of
start_of: |
  the? start|beginning of
zone: |
  in? <zone=place> time|time_zone|timezone
  <zone=abbreviation> time
  in <zone=zone_name>

# Days.
monthday: |
  <ordinal:0..39>
  <number:0..39>
monthdays: |
  the? <monthdays+ordinal:0..39> day?
  the? last|final day -> monthdays+=-1
  the? second|2nd to? last day -> monthdays+=-2
  the? <monthdays+ordinal:1..31> <comma> on? <monthdays>
  the? <monthdays+ordinal:1..31> <comma> the? last -> monthdays+=-1
weekdays: |
  <weekdays+weekday_name>
  <weekdays+weekday_name> <comma>? <weekdays>
plural_weekdays: |
  <weekdays+plural_weekday>
  <weekdays+plural_weekday> <comma>? <plural_weekdays>
  <workdays_word> -> workday=yes
  mwf|m/w/f -> weekdays+=0,2,4
  the? weekends -> weekend=yes
# Three or more days with no "and", and then an hour, repeat.
timetable: |
  <weekdays+weekday_name> /? <weekdays+weekday_name> /? <weekdays+weekday_name>
  <weekdays+weekday_name> /? <timetable>
months: |
  <months+month_name> <comma> <months+month_name>
  <months+month_name> <comma> <months>
nths: |
  <nths+nth>
  <nths+nth> <comma> the? <nths>
nth_day: |
  the? <nths> <weekdays+weekday_name>
  the? <nths> <weekdays+plural_weekday>
  the? <nths> <workday_word> -> workday=yes
  the? <nths> weekend -> weekend=yes
day_in_month: |
  <monthdays>
  <nth_day>
  the? end -> monthdays+=-1
  the? start|beginning -> monthdays+=1
  the? middle -> monthdays+=15
some_year: |
  <year>
  ' <year=two_digits>
  <years_ahead=ahead> year
  the year <year>
  two thousand and? <year=number_word:1..99>
  twenty <year=number_word:10..99>
some_month: |
  <month=month_name>
  <which> <month=month_name>
  <month=month_name> ,|of? <some_year>
  <months_ahead=ahead> month
  the? month after next -> months_ahead=2
some_week: |
  <weeks_ahead=ahead> week|wk
  the? week after next -> weeks_ahead=2
day_numbers: |
  <monthdays+monthday> and|& <monthdays+monthday>
  <monthdays+monthday> , <day_numbers>
month_and_day: |
  <month=month_name> <date_mark>? the? <monthdays+monthday>
  <month=month_name> <monthdays+monthday> and|& the <monthdays+monthday>
  the? <monthdays+monthday> <date_mark>? <month=month_name>
  the? <monthdays+monthday> day? of <month=month_name>
  <monthdays> of? <month=month_name>
  <day_numbers> of? <month=month_name>
  <month=month_name> <day_numbers>
date: |
  <month_and_day>
  <which> <month_and_day>
  <month_and_day> ,|of|in? <some_year>
  <monthdays+monthday> <month=month_name> <year=two_digits:25..99>
  <month_and_day> ~<date_mark> ~<year>
  <monthdays+monthday> ~<date_mark> <month=month_name> ~<date_mark> ~<short_year>
  <month=month_name> ~<date_mark> <monthdays+monthday> ~<date_mark> ~<short_year>
  <month=month_name> <date_mark>? <year> <date_mark>? <monthdays+monthday>
  <monthdays+monthday> <date_mark> <year> <date_mark> <month=month_name>
  <year> <date_mark> <monthdays+monthday:13..31> <date_mark> <month=digits:1..12>
  <year> <date_mark>? <monthdays+monthday> <date_mark>? <month=month_name>
  <day_in_month> of|in <some_month>
  <monthdays> <months_ahead=ahead> month
  <day_in_month> of|in the month
  <end_of> month -> monthdays+=-1
  month -? end -> monthdays+=-1
  eom -> monthdays+=-1
  mid -? <some_month> -> monthdays+=15
  <end_of> the? year -> month=12 monthdays+=31
  <end_of> <some_year> -> month=12 monthdays+=31
  <start_of> <some_year> -> month=1 monthdays+=1
  <monthdays+monthday> of <months_ahead=ahead> month
  the <monthdays+number:1..31> of <some_month>
  <nth_day> <months_ahead=ahead> month
  <months_ahead=ahead> month ,|on? <monthdays>
  <end_of> the? week -> weekdays+=4
  eow -> weekdays+=4
  <end_of> <some_week> -> weekdays+=4
  <start_of> <some_week> -> weekdays+=0
  <which>? <weekdays>
  <weekdays> ,|of|in? <some_week>
  <some_week> ,|on|'s? <weekdays>
  the? <weekdays+weekday_name> after next -> weeks_ahead=2
  <weekdays+weekday_name> ,? the <monthdays+monthday>
  <weekdays+weekday_name> ,? <monthdays+ordinal:1..31>
  <weekdays+weekday_name> ,? <month_and_day>
  <weekdays+weekday_name> ,? <slash_date>
  <which> weekend -> weekend=yes
  the weekend -> weekend=yes
  the? next <workday_word> -> workday=yes
  <which>? <feast=feast_name>
  <feast=feast_name> ,|of|in? <some_year>
  <after=duration> from|after <any_day>
  <before=duration> before|prior_to|ahead_of <any_day>
  the? <after=unit> after <any_day>
  the? <before=unit> before <any_day>
  the <weekday_after=weekday_name> after|following <any_day>
  the <weekday_before=weekday_name> before <any_day>
  a week on? <near_day> -> after.weeks=1
  a week on <weekdays+weekday_name> -> after.weeks=1
  <weekdays+weekday_name> week -> after.weeks=1
  <near_day> week -> after.weeks=1
  <offset=duration> from now
  the? <nths+nth> week of|in <some_month>
calendar_day: |
  <date>
  <slash_date>
  <loose_date>
  <monthdays>
  <weekdays+weekday_name> <monthdays+digits:13..31>
any_day: |
  <near_day>
  <calendar_day>
period: |
  <any_day>
  <some_week>
  <some_month>
  <some_year>
moment: |
  <period>
  <clocks+at_clock>
  <any_day> ,|at? <clocks+any_clock>
  <clocks+any_clock> on? <any_day>
  <any_day> <part=daypart>
  <tonight>
  in <offset=duration>
  <end_of> the? day -> part=end_of_day
  now -> days_ahead=0
tonight: |
  tonight|tonite|2nite|tnite|to-night -> days_ahead=0 part=tonight
  this <part=daypart> -> days_ahead=0
  last night -> days_ahead=-1 part=tonight
bare_monthday: |
  <monthdays+digits:1..31>
dated_clock: |
  <iso>
  <any_day> ,|at? <clocks+any_clock>
  <clocks+clock> on? <any_day>
dated_range: |
  from? <start=period> <through> <until=period> -> span=yes
  from? <start=dated_clock> <through> <until=dated_clock> -> span=yes
  between <start=period> and <until=period> -> span=yes
  from|on? <start=month_and_day> <through> <until=bare_monthday> -> span=yes
  from|on? <start=bare_monthday> <through> <until=month_and_day> -> span=yes

# Repeats.
every: |
  every|each|evry|evey|evrey|every_single|on_every|on_each|once_every
frequency: |
  <every> <every=unit>
  <every> <every=duration>
  <every> other|second|2nd|alternate <every=two_units>
  everyday|daily|day_by_day -> every.days=1
  everyday|daily|every_day|each_day -> repeat=yes weekdays+=0,1,2,3,4,5,6
  hourly -> every.hours=1
  half -? hourly -> every.minutes=30
  weekly -> every.weeks=1
  fortnightly|biweekly|bi-weekly -> every.weeks=2
  monthly -> every.months=1
  quarterly -> every.months=3
  semiannually|semi-annually|half-yearly -> every.months=6
  yearly|annually -> every.years=1
  nightly -> every.days=1 part=tonight
  on? alternate days -> every.days=2
  <every> <every=nth_unit>
  <per=times> a|an|per|each|every <every=unit>
  <per=times> daily -> every.days=1
  <per=times> weekly -> every.weeks=1
nth_unit: |
  <days=ordinal:3..99> day
  <weeks=ordinal:3..99> week
  <months=ordinal:3..99> month
times: |
  once -> 1
  twice -> 2
  thrice -> 3
  <number> times|time|x
monthly: |
  of|in? <every> month -> every.months=1
  of|in? <every> other month -> every.months=2
  of|in <every> quarter -> vague=yes
  of|in <every> <month=month_name> -> repeat=yes
repeated_day: |
  <weekdays>
  <plural_weekdays>
  <workday_word> -> workday=yes
  weekend day? -> weekend=yes
  <month_and_day>
  <slash_date>
  <feast=feast_name>
  <monthdays> of_the_month?
  <nth_day> of_the_month|of_month
  <nth_day> of|in <month=month_name>
  <nth_day>
  <part=daypart>
  <dayparts>
  <clocks+clock>
  <start=one_weekday> <through> <until=one_weekday> -> span=yes
  month -? end -> monthdays+=-1
one_weekday: |
  <weekdays+weekday_name>
repeat: |
  <frequency>
  <every> <every=second_week> <weekdays>
  <every> <repeated_day> -> repeat=yes
  <every> <month=month_name> -> every.years=1 vague=yes
  <every> other <part=daypart> -> every.days=2
  <every> other weekend -> every.weeks=2 weekend=yes
  on? alternate|alternating <plural_weekdays> -> every.weeks=2
  on|at? <plural_weekdays> only? -> repeat=yes
  on? <weekdays> <part=plural_daypart> -> repeat=yes
  on? <workday_word> <part=plural_daypart> -> repeat=yes workday=yes
  on? weekend <part=plural_daypart> -> repeat=yes weekend=yes
  in_the|on? <part=plural_daypart> -> repeat=yes
  on|at|every? <day_in_month> <monthly>
second_week: |
  other|second|2nd|alternate -> weeks=2
skipped: |
  on|in|for|at|during? <period>
  on|at? <plural_weekdays>
  <dated_range>
  on? weekend -> weekend=yes
  on? public|bank? holidays -> vague=yes
exceptions: |
  <excepts+skipped>
  <excepts+skipped> <comma> <exceptions>
  <excepts+skipped> or <exceptions>

# Moving something already planned.
shift: |
  <later=duration> later|back|after_that
  back|later|out|by|ahead|+|plus by? <later=duration>
  <earlier=duration> earlier|sooner|early|before
  earlier|sooner|up|minus by? <earlier=duration>
  forward|forwards by? <earlier=duration> -> doubtful=yes
  forward|forwards by? <later=duration>
  <earlier=duration> forward -> doubtful=yes
  <later=duration> forward

part: |
  on? <timetable> <timing> -> repeat=yes
  on? <timetable> <clocks+clock> -> repeat=yes
  on? <timetable> <clock_range> -> repeat=yes
  by|this <any_day>
  on <calendar_day>
  on <nth_day>
  <weekdays+weekday_name> <monthdays+digits:13..31>
  the <monthdays+ordinal:0..39>
  at|over|during the? weekend -> weekend=yes
  at|around <date>
  <roughly> <near_day>
  <timing>
  <tonight>
  in? <zone=place> time|time_zone|timezone
  later <tonight>
  <date> <part=daypart>
  on <calendar_day> <part=daypart>
  <near_day> <part=daypart>
  in|after about <offset=duration>
  <part> sharp|exactly|on_the_dot
  on? the <part=daypart> of <any_day>
  <near_day> am|a.m. -> part=morning
  <near_day> pm|p.m. -> part=afternoon
  <at>? <end_of> the? <ending_day> -> part=end_of_day
  <clocks+any_clock> <tonight>
  <clocks+spoken_face> <any_day>
  <clocks+clock> <part=daypart>
  in|after|within <roughly>? <offset=duration> time|'_time|'s_time|from_now|or_so?
  <roughly> <offset=duration> from now
  <offset=duration> from now|today
  <ago=duration> ago
  <offset=duration> hence
  <after=duration> after <clocks+clock>
  <before=duration> before <clocks+clock>
  <before=duration> beforehand|in_advance
  in|during|for? <some_week>
  in|during <some_month>
  <months_ahead=ahead> month
  <which> <month=month_name>
  in <year>
  <years_ahead=ahead> year
  <repeat>
  <repeat> <part=daypart>
  in|during <months>
  on the hour -> past_hour=0
  on the half hour -> past_hour=30
  at <past_hour=minutes_off> past the_hour?
  at half past the_hour? -> past_hour=30
  at : ~<past_hour=two_digits:0..59>
  <dated_range>
  starting|beginning|commencing|start|starts|from|as_of on|at|from|in? <start=moment>
  until|till|til|through|thru|ending|up_to|up_until|ends on|at|in? <until=moment>
  for another|a_further? <length=duration>
  for <length=more_days>
  lasting <length=duration>
  for|in|over|during|within? the? next|coming <within=duration>
  for|in|over|during the next <within=unit>
  for|in|over|during? the? last|past <within=duration> -> which=last
  for? the? rest of the|this week -> weeks_ahead=0
  for? the? rest of the|this month -> months_ahead=0
  for? the? rest of the_day|today -> days_ahead=0
  for? <count=number> times|occurrences in_total?
  except|excluding|but_not|except_for|apart_from|other_than|skipping|but|not_on <exceptions>
  , skip|no|not <exceptions>
  <later=duration> later
  in? <number> <plural_weekday> from_now|time -> vague=yes
  in|after <some_time> -> vague=yes
  in <digits> to|-|or <offset=duration> -> vague=yes
  in <number_word> to|or <offset=duration> -> vague=yes
  in <number> <plural_weekday> -> vague=yes
  every <some_time> -> vague=yes
  later|sometime|some_time <near_day> at <clocks+at_clock>
  later|later_on|soon|sometime|some_time|someday|eventually|shortly|asap|right_now -> vague=yes
hint: |
  after <clocks+any_clock> -> side=after
  before <clocks+any_clock> -> side=before
  about <clocks+clock>
  in <offset=bare_minutes>
  <routine> -> vague=yes
  eastern -> zone=est
  central -> zone=cdt
  mountain -> zone=mdt
  pacific -> zone=pst
  <at> <clocks+packed_clock_3>
  <clocks+packed_clock_3>
  on the? <monthdays+number:1..31>
  the <monthdays+number:1..31>
  the? <part=daypart>
  <dayparts>
  <monthdays>
  <nth_day>
  <some_month>
  <bare_list>
  weekend -> weekend=yes
  the week -> weeks_ahead=0
  the month -> months_ahead=0
  am|a.m. -> half=am
  pm|p.m. -> half=pm
  now|earlier -> vague=yes
  <some_time> -> vague=yes
  my|local time
more_days: |
  <days=number> more <day_word>
  <weeks=number> more <week_word>
bare_minutes: |
  <minutes=number:2..59>
ending_day: |
  <near_day>
  <which>? <weekdays+weekday_name>
  <month_and_day>
