# How each named day is found. Stored schedules hold these names: add, but never rename.
#   date MONTH DAY
#   weekday MONTH DAY WEEKDAY    the first such weekday (0 is Monday) from that date on
#   easter DAYS                  counted from Western Easter
#   lunar MONTH DAY              in the Chinese calendar; -1 is the month's last day
#   holiday COUNTRY NAME         as the holidays package has it
new_year: date 1 1
groundhog: date 2 2
valentine: date 2 14
women: date 3 8
arbor_china: date 3 12
patrick: date 3 17
april_fools: date 4 1
earth: date 4 22
may_day: date 5 1
youth_china: date 5 4
cinco_de_mayo: date 5 5
children: date 6 1
juneteenth: date 6 19
canada: date 7 1
independence_us: date 7 4
bastille: date 7 14
teachers_china: date 9 10
national_china: date 10 1
halloween: date 10 31
all_saints: date 11 1
bonfire: date 11 5
veterans: date 11 11
singles: date 11 11
christmas_eve: date 12 24
christmas: date 12 25
boxing: date 12 26
new_years_eve: date 12 31
mlk: weekday 1 15 0
presidents: weekday 2 15 0
mothers: weekday 5 8 6
memorial: weekday 5 25 0
fathers: weekday 6 15 6
labor_us: weekday 9 1 0
columbus: weekday 10 8 0
thanksgiving: weekday 11 22 3
black_friday: weekday 11 23 4
cyber_monday: weekday 11 26 0
mardi_gras: easter -47
ash_wednesday: easter -46
mothering_sunday: easter -21
palm_sunday: easter -7
maundy_thursday: easter -3
good_friday: easter -2
easter: easter 0
easter_monday: easter 1
ascension: easter 39
pentecost: easter 49
spring_festival: lunar 1 1
lantern: lunar 1 15
dragon_boat: lunar 5 5
qixi: lunar 7 7
ghost: lunar 7 15
mid_autumn: lunar 8 15
double_ninth: lunar 9 9
laba: lunar 12 8
lunar_new_years_eve: lunar 12 -1
qingming: holiday CN Tomb-Sweeping Day
winter_solstice: holiday MO Winter Solstice
eid_al_fitr: holiday SA Eid al-Fitr
eid_al_adha: holiday SA Eid al-Adha
diwali: holiday IN Diwali
passover: holiday IL Pesach
rosh_hashanah: holiday IL Rosh Hashanah
yom_kippur: holiday IL Yom Kippur
hanukkah: holiday IL Hanukkah
purim: holiday IL Purim
