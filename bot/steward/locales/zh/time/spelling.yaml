# Chinese sentences mix in English time words: "明天 3pm".
borrows: en
numerals: 零 〇 一 二 两 三 四 五 六 七 八 九 十 廿 百
after_place: 时间 时区
