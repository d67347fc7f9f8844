# Date patterns are CLDR's: month first, then day first.
date: [EEE MMM d, EEE d MMM]
date_with_year: ["EEE MMM d, y", EEE d MMM y]
day_of_year: [MMMM d, d MMMM]
month: [MMMM, MMMM]
near_days: {-1: yesterday, 0: today, 1: tomorrow}
near_day: "{name} ({date})"
dated: " ({date})"
instant: "{day} at {clock}"
follows_country: true
twelve_hour: "{clock} {half}"
halves: [AM, PM]

comma: ", "
list: "{most} and {last}"
more: "{count} more"
range: "{first} to {last}"
between_units: " "
units:
  day: ["{} day", "{} days"]
  hour: ["{} hour", "{} hours"]
  minute: ["{} minute", "{} minutes"]
  second: ["{} second", "{} seconds"]
ordinals: {one: "{}st", two: "{}nd", few: "{}rd", other: "{}th"}

every:
  DAILY: [every day, every other day, "every {} days"]
  WEEKLY: [every week, every other week, "every {} weeks"]
  MONTHLY: [every month, every other month, "every {} months"]
  YEARLY: [every year, every other year, "every {} years"]
every_one: {60: every minute, 3600: every hour}
every_duration: every {duration}
every_weekday: every {days}
every_on: "{every} on {days}"
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
weekday: weekday
workday: working day
any_day: day
all_but: day except {day}
last: last
nths: {1: first, 2: second, 3: third, 4: fourth, 5: fifth}
nth: "{ordinal}"
nth_last: "{ordinal} to last"
nth_of: the {nths} {kind}
monthday: the {ordinal}
monthday_from_end: the {nth} day
if_weekday: "{repeat} when it is a {days}"
in_months: "{repeat} in {months}"
but_months: "{repeat} (except in {months})"
days_at: "{days} at {clocks}"
window: "{days}, {every} from {first} to {last}"
in_zone: "{repeat} ({zone} time)"
except: "{repeat}, except {days}"
then: "{stage}; then {rest}"
except_holidays: "{repeat}, except public holidays"
official_workdays: every official working day
until: "{repeat}, until {end}"
starting: "{repeat}, starting {instant}"
next: "{repeat}, next time {instant}"

lunar_monthly: every lunar month on {day}
lunar_yearly: every year on {day} of lunar month {month}
feast: every {name}
feasts:
  {mlk: Martin Luther King Day, presidents: Presidents' Day, mothers: Mother's Day,
  memorial: Memorial Day, fathers: Father's Day, labor_us: Labor Day, columbus: Columbus Day,
  thanksgiving: Thanksgiving, black_friday: Black Friday, cyber_monday: Cyber Monday,
  mardi_gras: Shrove Tuesday, ash_wednesday: Ash Wednesday, mothering_sunday: Mothering Sunday,
  palm_sunday: Palm Sunday, maundy_thursday: Maundy Thursday, good_friday: Good Friday,
  easter: Easter Sunday, easter_monday: Easter Monday, ascension: Ascension Day,
  pentecost: Pentecost, spring_festival: Lunar New Year, lantern: Lantern Festival,
  dragon_boat: Dragon Boat Festival, qixi: Qixi, ghost: Ghost Festival,
  mid_autumn: Mid-Autumn Festival, double_ninth: Double Ninth, laba: Laba,
  lunar_new_years_eve: Lunar New Year's Eve, qingming: Qingming, winter_solstice: winter solstice,
  eid_al_fitr: Eid al-Fitr, eid_al_adha: Eid al-Adha, diwali: Diwali, passover: Passover,
  rosh_hashanah: Rosh Hashanah, yom_kippur: Yom Kippur, hanukkah: Hanukkah, purim: Purim}
