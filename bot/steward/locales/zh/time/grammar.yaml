# How Chinese puts its time words together.

and: |
  ,? 和|跟|及|以及|与|还有|、
  ,|;? 然后|接着|再然后|之后再|随后 -> then=yes
comma_zh: |
  、|,|和|跟|及|与|/
through_zh: |
  到|至|-|~|直到
filler: |
  的|在|于|。|左右|整|准时|的时候|那天|当天|大约|大概|约|都|各|吧

# Lengths of time.
single_duration: |
  <seconds=amount> 秒 钟?
  <minutes=count_zh> 分钟
  <hours=count_zh> 小时|钟头
  <days=amount> 天
  半天 -> hours=12
  <weeks=count_zh> <week_zh>
  <months=number> 个月
  <months=number> 个半月 -> days=15
  半个月 -> days=15
  <years=amount:0..99> 年
  <years=number:0..99> 年半 -> months=6
  半年 -> months=6
  <workdays=number> 个? 工作日
  一刻钟 -> minutes=15
  两刻钟 -> minutes=30
  三刻钟 -> minutes=45
  <minutes=number> 分半 钟? -> seconds=30
  <hours=number> 个? 小时半 -> minutes=30
duration: |
  <single_duration> 零|又 <duration>
duration_zh: |
  <duration>
  <minutes=number> 分
  <minutes=number> 分 <seconds=number> 秒
  <hours=count_zh> 小时 零? <minutes=number> 分?
  <days=number> 日

# Clocks.
hour_zh: |
  <hour=number:0..99> 点|时|点钟
minute_zh: |
  <minute=number:0..99> 分
  零|〇 <minute=numeral:1..9> 分?
  <minute=numeral:10..59>
  <minute=two_digits>
  半 钟? -> minute=30
  一刻|1刻 -> minute=15
  三刻|3刻 -> minute=45
  <minute=number:0..59> 分 <second=number:0..59> 秒
short_by_zh: |
  <number:1..59> 分|分钟?
  一刻 -> 15
clock: |
  <hour_zh> 整?
  <hour_zh> 过? <minute_zh>
  <hour_zh> 差 <short_by=short_by_zh>
  差 <short_by=short_by_zh> <hour_zh>
  <figures> 分
placed_clock: |
  <part=daypart_zh> 的? <clock>
  <part=daypart_zh> <dotted>
  <part=short_daypart> <clock>
clock_zh: |
  <clock>
  <placed_clock>
listed_clock: |
  <clock_zh>
  <part=daypart_zh>
middle_of_day: |
  中|午 -> part=noon
early_or_late: |
  <part=short_daypart>
clock_list: |
  <clocks+early_or_late> <clocks+middle_of_day>? <clocks+early_or_late>
  <clocks+listed_clock> <comma_zh> <clocks+listed_clock>
  <clocks+clock_zh> <clocks+placed_clock>
  <clocks+listed_clock> <comma_zh> <clock_list>
  <clocks+placed_clock> <clock_list>
range_start: |
  <clock_zh>
  <bare_hour>
  <part=daypart_zh> <bare_hour>
clock_range: |
  从? <clocks+range_start> <through_zh> <till=clock_zh> 之间|期间?
zone: |
  <zone=place> 时间|时区

# Days.
weekday_zh: |
  <week_zh> <weekday_digit>
weekday_digits: |
  <weekdays+weekday_digit>
  <weekdays+weekday_digit> <comma_zh> <weekday_digits>
  <weekdays+weekday_digit> <comma_zh>? <weekdays_zh>
  六日|六天 -> weekdays+=5,6
  一三五 -> weekdays+=0,2,4
  二四六 -> weekdays+=1,3,5
  二四 -> weekdays+=1,3
packed_weekdays: |
  <weekdays+weekday_digit> <weekdays+weekday_digit:1..6>
  <packed_weekdays> <weekdays+weekday_digit:1..6>
weekdays_zh: |
  <week_zh> <weekday_digits>
one_weekday_zh: |
  <weekdays+weekday_zh>
last_weekday_zh: |
  <week_zh>? <weekdays+weekday_digit>
monthdays_zh: |
  <monthdays+number:0..39> 号|日
  <monthdays+number:1..31> 号|日? <comma_zh> <monthdays_zh>
  最后一天|最后一日 -> monthdays+=-1
  倒数第二天 -> monthdays+=-2
  倒数第三天 -> monthdays+=-3
  第 <monthdays+number:1..31> 天
nth_zh: |
  第 <number> 个?
  最后 一? 个 -> -1
  倒数第二个 -> -2
day_in_month_zh: |
  <monthdays_zh>
  <nths+nth_zh> <weekdays+weekday_zh>
  <nths+nth_zh> 工作日 -> workday=yes
  月? 底|末 -> monthdays+=-1
  月? 初 -> monthdays+=1
  月中 -> monthdays+=15
month_zh: |
  <year_zh>? <month=number:0..19> 月 份?
  <months_ahead=ahead_zh> 月
lunar_day: |
  初 <monthdays+number:1..10>
  <monthdays+number:11..31> 日|号?
lunar_days: |
  <lunar_day>
  <lunar_day> <comma_zh>? <lunar_days>
lunar_date: |
  农历|阴历|旧历 <month=number:1..12> 月 <lunar_days> -> lunar=yes
  农历|阴历|旧历 <month=number:1..12> 月 <monthdays+number:1..10> 日|号? -> lunar=yes
  农历|阴历|旧历? <month=lunar_month> <lunar_days> -> lunar=yes
  <month=number:1..12> 月 初 <monthdays+numeral:1..10> -> lunar=yes
  农历|阴历|旧历 每月? <lunar_days> -> lunar=yes
  大年 初 <monthdays+number:1..10> -> lunar=yes month=1
week_ahead_zh: |
  <weeks_ahead=ahead_zh> <week_zh>
date: |
  <weekdays_zh>
  <weeks_ahead=ahead_zh> <weekdays_zh>
  <week_ahead_zh> 的? <weekdays_zh>
  周末 -> weekend=yes
  <weeks_ahead=ahead_zh> 周末 -> weekend=yes
  公历|阳历? <month_zh> 的? <day_in_month_zh>
  <year_zh>? <month=number:1..12> 月 <monthdays+number:1..31>
  <monthdays+number:0..39> 号|日
  <monthdays+number:1..31> 号|日? <comma_zh> <monthdays_zh>
  月底|月末 -> monthdays+=-1
  月初 -> monthdays+=1
  年底|年末 -> month=12 monthdays+=31
  <year_zh> 年? 底|末 -> month=12 monthdays+=31
  下 一? 个? 工作日 -> workday=yes
  <year_zh>? 的? <feast=feast_zh>
  <year_zh>? <lunar_date>
  农历|阴历|旧历 <year_zh> <month=number:1..12> 月 <lunar_days> -> lunar=yes
  农历|阴历|旧历 <year_zh> <month=lunar_month> <lunar_days> -> lunar=yes
  <months_ahead=ahead_zh> 月 <monthdays+number:1..31>
  <day_zh> 的? 前|之前 <before=duration_zh>
  <day_zh> 的? 后|之后 的? <after=duration_zh>
  <day_zh> 后|之后 的? 第一个? <weekday_after=weekday_zh>
  <day_zh> 前|之前 的? 最后一个? <weekday_before=weekday_zh>
day_zh: |
  <near_day>
  <date>
period_zh: |
  <day_zh>
  <slash_date>
  <week_ahead_zh>
  <month_zh>
  <year_zh>
moment_zh: |
  <period_zh>
  <clocks+clock_zh>
  <day_zh> <clocks+clock_zh>
  <day_and_part> <clocks+clock>?
  现在 -> days_ahead=0
dated_zh: |
  <day_zh> <clocks+clock_zh>
range_zh: |
  从|自? <start=period_zh> 开始|起? <through_zh> <until=period_zh> 为止|之间|期间? -> span=yes
  从|自? <start=dated_zh> 开始|起? <through_zh> <until=dated_zh> 为止|之间|期间? -> span=yes
  从? <start=one_weekday_zh> <through_zh> <until=last_weekday_zh> -> span=yes

# Repeats.
every_zh: |
  每|每个|每逢|每一个|逢
unit_zh: |
  秒 钟? -> seconds=1
  分钟 -> minutes=1
  小时|钟头 -> hours=1
  天|日 -> days=1
  <week_zh> -> weeks=1
  月 -> months=1
  季度 -> months=3
  年 -> years=1
frequency_zh: |
  <every_zh> <every=unit_zh>
  每隔|每|每过 <every=duration_zh>
  天天 -> every.days=1
  隔天|隔日|每隔天|隔一天 -> every.days=2
  隔周|每隔周|每双周 -> every.weeks=2
repeat_zh: |
  每隔一天 -> every.days=2 doubtful=yes
  每隔一周|每隔一个星期 -> every.weeks=2 doubtful=yes
  <frequency_zh> 一次?
  <frequency_zh> <per=number:2..99> 次
  一天 <per=number> 次 -> every.days=1
  <every_zh> <weekdays_zh> -> repeat=yes
  <every_zh> <week_zh> <packed_weekdays> -> repeat=yes
  每天|每日 -> repeat=yes weekdays+=0,1,2,3,4,5,6
  <every_zh> <range_zh> -> repeat=yes
  隔|每隔 <weekdays_zh> -> every.weeks=2
  <every_zh>? 工作日 -> repeat=yes workday=yes
  <every_zh>? 法定工作日|调休工作日|国家法定工作日 -> every.days=1 official=CN
  <every_zh> 周末 -> repeat=yes weekend=yes
  每晚|每夜|每晚上 -> every.days=1 part=tonight
  每早|每早上 -> every.days=1 part=morning
  <every_zh> 月 的? <day_in_month_zh> -> every.months=1
  <every_zh> 月 的? 初 <monthdays+numeral:1..10> -> every.months=1 lunar=yes
  <every_zh> 月 的? 初一 <comma_zh>? 十五 -> every.months=1 lunar=yes monthdays+=1,15
  农历|阴历 每月|每个月 <lunar_days> -> every.months=1 lunar=yes
  每逢 <day_zh> -> repeat=yes
  每个? 整点 -> every.hours=1 past_hour=0
skipped_zh: |
  <period_zh>
  <range_zh>
  工作日 -> workday=yes
  法定? 假日|假期 -> vague=yes
exceptions_zh: |
  <excepts+skipped_zh>
  <excepts+skipped_zh> <comma_zh>? <exceptions_zh>
  <excepts+skipped_zh> <comma_zh>? 法定? 节假日 -> official=CN

taking_zh: |
  吃|服|服用|用|喝|涂|滴
days_zh: |
  <days=number> 天
  <weeks=count_zh> <week_zh>

# Moving something already planned.
shift: |
  推迟|延后|延迟|推后|往后|往后推|往后挪|顺延|晚|延期|后移|迟|再晚 <later=duration_zh>
  提前|提早|往前|往前挪|往前提|早|前移|再早 <earlier=duration_zh>

part: |
  过两天|这两天|这几天 -> vague=yes
  <part=daypart_zh>
  <part=short_daypart> <clocks+clock>
  <part=daypart_zh> <clocks+dotted>
  <day_and_part>
  <clocks+clock> 提前 <before=duration_zh>
  <zone=place> 时间
  在|于|大约|大概|约 <part>
  <part> 的 <day_zh>
  <week_ahead_zh>
  <month_zh>
  <offset=duration_zh> 后|之后|以后|过后
  过|再过 <offset=duration_zh> 后|之后|以后?
  <ago=duration_zh> 前|之前|以前
  <repeat_zh>
  <range_zh>
  从|自 <start=moment_zh> 开始|起
  从 <start=moment_zh>
  直到|一直到|截止到|截至|持续到 <until=moment_zh> 为止|止|结束?
  到|至 <until=moment_zh> 为止|止|结束
  持续|为期|时长 <length=duration_zh>
  , 再|连|连续? <taking_zh> <length=days_zh>
  <clocks+clock_zh> 再|连? <taking_zh> <length=days_zh>
  连续 <length=duration_zh> -> repeat=yes
  未来|接下来|今后 的? <within=duration_zh> 内?
  过去|最近 的? <within=duration_zh> -> which=last
  共|一共|总共|重复|连续 <count=number> 次
  除了|除|除去|不包括 <exceptions_zh> 以外|之外|外?
  <exceptions_zh> 除外
  除了|除|除去|不包括|跳过 法定? 节假日 以外|之外|外? -> official=CN
  法定? 节假日 除外 -> official=CN
  , 法定? 节假日 不用|不要|不必|不算|跳过|不提醒 提醒? 了? -> official=CN
  , <exceptions_zh> 不用|不要|不必|不算|跳过|不提醒 提醒? 了?
  这个时候|这时候|同一时间|这个时间 -> same_time=yes
  一会|一会儿|待会|待会儿|等会|等会儿|过会|过会儿|稍后|晚点|晚些时候|回头|改天|过几天|过一会|过一会儿|等一下|等下|有空 -> vague=yes
  两三|三四|四五|五六|六七|七八|八九 点|点钟 -> vague=yes
  一会|一会儿|待会|待会儿|等会|等会儿|等下|稍后 <clocks+clock>
  几 个? 分钟|小时|天|周|月 后|之后|以后 -> vague=yes
hint: |
  <clocks+hour_zh> 多 钟?
  <clocks+clock> 后|之后|以后 -> side=after
  <clocks+clock> 前|之前|以前 -> side=before
  <start=moment_zh> 开始|起
  到|至 <until=moment_zh>
  <count=number> 次
  <year_zh>
  <part=daypart_zh> <clocks+bare_hour>
  <within=duration_zh> 内|之内|以内
  现在|马上 -> vague=yes
  <routine> -> vague=yes
  <start=moment_zh> 或|或者|还是 <until=moment_zh> -> vague=yes
  <own_day> -> vague=yes
