date: [M月d日 EEE, M月d日 EEE]
date_with_year: [y年M月d日 EEE, y年M月d日 EEE]
day_of_year: [M月d日, M月d日]
month: [M月, M月]
near_days: {-1: 昨天, 0: 今天, 1: 明天, 2: 后天}
near_day: "{name}（{date}）"
dated: "（{date}）"
instant: "{day} {clock}"
follows_country: false
twelve_hour: "{half}{clock}"
halves: [上午, 下午]

comma: 、
list: "{most}和{last}"
more: 另外{count}个
range: "{first}至{last}"
between_units: ""
units:
  day: ["{}天", "{}天"]
  hour: ["{}小时", "{}小时"]
  minute: ["{}分钟", "{}分钟"]
  second: ["{}秒", "{}秒"]
ordinals: {other: "{}"}

every:
  DAILY: [每天, 每2天, "每{}天"]
  WEEKLY: [每周, 每2周, "每{}周"]
  MONTHLY: [每月, 每2个月, "每{}个月"]
  YEARLY: [每年, 每2年, "每{}年"]
every_one: {60: 每分钟, 3600: 每小时}
every_duration: 每{duration}
every_weekday: 每{days}
every_on: "{every}的{days}"
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
weekday: 周一至周五
workday: 工作日
any_day: 天
all_but: 天（{day}除外）
last: 最后一
nths: {1: 一, 2: 二, 3: 三, 4: 四, 5: 五}
nth: 第{ordinal}
nth_last: 倒数第{ordinal}
nth_of: "{nths}个{kind}"
monthday: "{ordinal}日"
monthday_from_end: "{nth}天"
if_weekday: "{repeat}（逢{days}）"
in_months: "{repeat}（限{months}）"
but_months: "{repeat}（{months}除外）"
days_at: "{days} {clocks}"
window: "{days} {first}至{last}，{every}一次"
in_zone: "{repeat}（{zone} 时间）"
except: "{repeat}，{days}除外"
then: "{stage}；然后{rest}"
except_holidays: "{repeat}，节假日除外"
official_workdays: 每个法定工作日
until: "{repeat}，直到{end}"
starting: "{repeat}，从{instant}开始"
next: "{repeat}，下一次是{instant}"

lunar_monthly: 农历每月{day}
lunar_yearly: 每年农历{month}月{day}
feast: 每年{name}
feasts:
  {mlk: 马丁·路德·金纪念日, presidents: 总统日, mothers: 母亲节, memorial: 阵亡将士纪念日, fathers: 父亲节,
  labor_us: 美国劳动节, columbus: 哥伦布日, thanksgiving: 感恩节, black_friday: 黑色星期五,
  cyber_monday: 网络星期一, mardi_gras: 忏悔星期二, ash_wednesday: 圣灰星期三, mothering_sunday: 英国母亲节,
  palm_sunday: 棕枝主日, maundy_thursday: 濯足节, good_friday: 耶稣受难日, easter: 复活节,
  easter_monday: 复活节星期一, ascension: 耶稣升天节, pentecost: 五旬节, spring_festival: 春节, lantern: 元宵节,
  dragon_boat: 端午节, qixi: 七夕, ghost: 中元节, mid_autumn: 中秋节, double_ninth: 重阳节, laba: 腊八节,
  lunar_new_years_eve: 除夕, qingming: 清明节, winter_solstice: 冬至, eid_al_fitr: 开斋节,
  eid_al_adha: 古尔邦节, diwali: 排灯节, passover: 逾越节, rosh_hashanah: 犹太新年, yom_kippur: 赎罪日,
  hanukkah: 光明节, purim: 普珥节}
