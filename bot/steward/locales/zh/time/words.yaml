# Chinese vocabulary, in simplified characters. spelling.yaml folds traditional ones into these.

number: |
  <numeral>
one_half_zh: |
  半 -> 0.5
count_zh: |
  <amount> 个?
  半 个? -> 0.5
  俩 -> 2
  仨 -> 3
  <number> 个 <one_half_zh>
week_zh: |
  周|星期|礼拜
weekday_digit: |
  一|1 -> 0
  二|2 -> 1
  三|3 -> 2
  四|4 -> 3
  五|5 -> 4
  六|6 -> 5
  日|天|7|七 -> 6
ahead_zh: |
  这|本|这一 个? -> 0
  下|下一 个? -> 1
  下下 个? -> 2
  上|上一 个? -> -1
  上上 个? -> -2
near_day: |
  今天|今日|今儿|本日|今儿个 -> days_ahead=0
  明天|明日|明儿|明儿个 -> days_ahead=1
  后天|后日 -> days_ahead=2
  大后天 -> days_ahead=3
  大大后天 -> days_ahead=4
  昨天|昨日 -> days_ahead=-1
  前天 -> days_ahead=-2
  大前天 -> days_ahead=-3
day_and_part: |
  今早|今晨 -> days_ahead=0 part=morning
  今晚|今夜|今晚上 -> days_ahead=0 part=tonight
  明早|明晨|明早上 -> days_ahead=1 part=morning
  明晚|明夜|明晚上 -> days_ahead=1 part=tonight
  昨晚|昨夜 -> days_ahead=-1 part=tonight
year_zh: |
  <year=digits:1900..2199> 年
  <year=spelt_year> 年
  <year=two_digits:20..99> 年
  今年 -> years_ahead=0
  明年 -> years_ahead=1
  后年 -> years_ahead=2
  去年 -> years_ahead=-1
daypart_zh: |
  凌晨|清晨|黎明 -> dawn
  早上|早晨|一早|大早|一大早|早间 -> morning
  上午 -> forenoon
  中午|正午|午间 -> noon
  下午|午后 -> afternoon
  傍晚|黄昏 -> evening
  晚上|晚间|夜里|夜间|夜晚|深夜 -> tonight
  半夜|午夜 -> midnight
short_daypart: |
  早 -> morning
  晚|夜 -> tonight
lunar_month: |
  正月|元月 -> 1
  冬月 -> 11
  腊月 -> 12
feast_zh: |
  元旦 节? -> new_year
  情人节 -> valentine
  妇女节|三八节|三八妇女节 -> women
  植树节 -> arbor_china
  愚人节 -> april_fools
  劳动节|五一|五一节|五一劳动节 -> may_day
  青年节 -> youth_china
  儿童节|六一|六一儿童节 -> children
  教师节 -> teachers_china
  国庆 节? -> national_china
  万圣节|万圣夜 -> halloween
  双十一|双11|光棍节 -> singles
  平安夜 -> christmas_eve
  圣诞 节? -> christmas
  跨年夜 -> new_years_eve
  母亲节 -> mothers
  父亲节 -> fathers
  感恩节 -> thanksgiving
  黑色星期五|黑五 -> black_friday
  复活节 -> easter
  春节|农历新年 -> spring_festival
  元宵节 -> lantern
  端午 节? -> dragon_boat
  七夕 节? -> qixi
  中元节 -> ghost
  中秋 节? -> mid_autumn
  重阳 节? -> double_ninth
  腊八 节? -> laba
  除夕|除夕夜|大年三十|年三十 -> lunar_new_years_eve
  清明 节? -> qingming
  冬至 -> winter_solstice
  开斋节 -> eid_al_fitr
