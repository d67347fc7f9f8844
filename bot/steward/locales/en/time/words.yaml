# English vocabulary.

ones: |
  one -> 1
  two -> 2
  three -> 3
  four -> 4
  five -> 5
  six -> 6
  seven -> 7
  eight -> 8
  nine -> 9
tens: |
  twenty -> 20
  thirty -> 30
  forty|fourty -> 40
  fifty -> 50
  sixty -> 60
  seventy -> 70
  eighty -> 80
  ninety -> 90
number_word: |
  <ones>
  <tens>
  <tens> -? <ones>
  ten -> 10
  eleven -> 11
  twelve -> 12
  thirteen -> 13
  fourteen -> 14
  fifteen -> 15
  sixteen -> 16
  seventeen -> 17
  eighteen -> 18
  nineteen -> 19
hundred: |
  a|one hundred -> 100
number: |
  <number_word>
  <hundred>
  <hundred> and? <number_word>
first_ordinals: |
  first -> 1
  second -> 2
  third -> 3
  fourth -> 4
  fifth -> 5
  sixth -> 6
  seventh -> 7
  eighth -> 8
  ninth -> 9
ordinal: |
  <digits> ~st|nd|rd|th
  <digits> th
  <first_ordinals>
  <tens> -? <first_ordinals>
  tenth -> 10
  eleventh -> 11
  twelfth -> 12
  thirteenth -> 13
  fourteenth -> 14
  fifteenth -> 15
  sixteenth -> 16
  seventeenth -> 17
  eighteenth -> 18
  nineteenth -> 19
  twentieth -> 20
  thirtieth -> 30
nth: |
  <ordinal>
  last|final -> -1
  penultimate|second_last|second-last|second_to_last|second-to-last|next_to_last|2nd_last|2nd_to_last -> -2
  third_last|third_to_last|third-to-last -> -3
one_half: |
  and a half -> 0.5
  1/2|½ -> 0.5
amount: |
  a|an|another -> 1
  a? couple of? -> 2
  half a|an? -> 0.5
  a half -? -> 0.5
  half - -> 0.5
  1/2 a|an? -> 0.5
  a? quarter of? an? -> 0.25
  three quarters of an? -> 0.75
  <number> <one_half>
  <number> more
  another <number>

weekday_name: |
  monday|mon|mon. -> 0
  tuesday|tue|tues|tue.|tues. -> 1
  wednesday|wed|weds|wed.|wensday -> 2
  thursday|thu|thur|thurs|thu.|thurs. -> 3
  friday|fri|fri. -> 4
  saturday|sat|sat. -> 5
  sunday|sun|sun. -> 6
plural_weekday: |
  mondays -> 0
  tuesdays -> 1
  wednesdays -> 2
  thursdays -> 3
  fridays -> 4
  saturdays -> 5
  sundays -> 6
month_name: |
  january|jan|jan. -> 1
  february|feb|feb. -> 2
  march|mar|mar. -> 3
  april|apr|apr. -> 4
  may -> 5
  june|jun|jun. -> 6
  july|jul|jul. -> 7
  august|aug|aug. -> 8
  september|sep|sept|sep.|sept. -> 9
  october|oct|oct. -> 10
  november|nov|nov. -> 11
  december|dec|dec. -> 12
near_day: |
  today|tday|2day|this_day|the_current_day -> days_ahead=0
  tomorrow|tmrw|tmr|tmw|tmrow|tmoro|tomoz|tomo|2moro|2morrow|tommorow|tomoro|tmrrw|tomrw|tmrrow -> days_ahead=1
  the? next|following day -> days_ahead=1
  the day after -> days_ahead=1 vague=yes
  the? day after tomorrow|tmrw|tmr|next -> days_ahead=2
  overmorrow -> days_ahead=2
  yesterday -> days_ahead=-1
  the? day before yesterday -> days_ahead=-2
which: |
  this|this_coming|this_upcoming|coming|upcoming|the_coming|the_upcoming -> which=this
  next|nxt|following|the_following|the_next|this_next -> which=next
  last|previous|this_past|past -> which=last
ahead: |
  this|the_current|current|this_current -> 0
  next|nxt|the_next|the_following|following|the_coming|coming|this_coming|the_upcoming|upcoming -> 1
  last|previous|the_previous -> -1

daypart: |
  morning|morn|early_morning|late_morning -> morning
  afternoon|arvo|early_afternoon|late_afternoon -> afternoon
  evening|eve|early_evening|late_evening -> evening
  night|nite|nighttime|late_night -> tonight
plural_daypart: |
  mornings -> morning
  afternoons -> afternoon
  evenings -> evening
  nights -> tonight
named_clock: |
  noon|midday|mid_day|mid-day|noontime|noonish|lunchtime|lunch_time -> noon
  midnight|mid_night|mid-night -> midnight
half: |
  am|a.m|a.m.|a_m -> am
  pm|p.m|p.m.|p_m|pn -> pm
short_half: |
  a -> am
  p -> pm
oclock: |
  o'clock|oclock|o_clock
roughly: |
  around|approximately|approx|roughly|exactly|precisely|circa|~

second_word: |
  seconds|second|secs|sec
minute_word: |
  minutes|minute|mins|min|mns
hour_word: |
  hours|hour|hrs|hr
day_word: |
  days|day
week_word: |
  weeks|week|wks|wk
month_word: |
  months|month|mos|mo|mths|mth
year_word: |
  years|year|yrs|yr
workday_word: |
  weekday|workday|week_day|work_day|working_day|business_day
workdays_word: |
  weekdays|workdays|week_days|work_days|working_days|business_days

feast_name: |
  new year|years|year's day? -> new_year
  new year|years|year's eve -> new_years_eve
  nye -> new_years_eve
  groundhog day -> groundhog
  st|st.|saint? valentine's|valentines day? -> valentine
  international? women's|womens day -> women
  st|st.|saint patrick's|patricks|patrick|paddy's day? -> patrick
  april fools|fool's|fools' day? -> april_fools
  earth day -> earth
  may day -> may_day
  international workers|workers' day -> may_day
  cinco de mayo -> cinco_de_mayo
  juneteenth -> juneteenth
  canada day -> canada
  independence day -> independence_us
  bastille day -> bastille
  halloween|hallowe'en -> halloween
  all saints|saints' day -> all_saints
  bonfire_night|guy_fawkes_night|guy_fawkes_day -> bonfire
  veterans|veteran's|remembrance|armistice day -> veterans
  christmas|xmas eve -> christmas_eve
  christmas|xmas day? -> christmas
  boxing day -> boxing
  mlk|martin_luther_king|martin_luther_king_jr|martin_luther_king_jr. day -> mlk
  presidents|president's|presidents' day -> presidents
  mother's|mothers day -> mothers
  father's|fathers day -> fathers
  memorial day -> memorial
  labor day -> labor_us
  columbus|indigenous_peoples|indigenous_peoples' day -> columbus
  thanksgiving day? -> thanksgiving
  black friday -> black_friday
  cyber monday -> cyber_monday
  mardi_gras|shrove_tuesday|pancake_day -> mardi_gras
  ash wednesday -> ash_wednesday
  mothering sunday -> mothering_sunday
  palm sunday -> palm_sunday
  maundy thursday -> maundy_thursday
  good friday -> good_friday
  easter sunday|day? -> easter
  easter monday -> easter_monday
  ascension day -> ascension
  pentecost|whitsun|whit_sunday -> pentecost
  chinese_new_year|lunar_new_year|spring_festival -> spring_festival
  chinese|lunar new year's|years eve -> lunar_new_years_eve
  lantern festival -> lantern
  dragon boat festival -> dragon_boat
  mid -? autumn festival -> mid_autumn
  qingming|tomb_sweeping_day|tomb-sweeping_day -> qingming
  eid -? al|ul|el -? fitr -> eid_al_fitr
  eid -? al|ul|el -? adha -> eid_al_adha
  diwali|deepavali -> diwali
  passover|pesach -> passover
  rosh hashanah|hashana -> rosh_hashanah
  yom kippur -> yom_kippur
  hanukkah|chanukah -> hanukkah
  purim -> purim
