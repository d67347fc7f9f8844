# The words that show where a time ends and a title begins. en/titles.yaml explains each kind.

pause: |
  。|、|帮我|左右|准时|的时候|一下|一声|记得|别忘了|一次|各|都|那天|当天
connector: |
  的|关于|要去|该
before_time: |
  请|麻烦|一下|一声|记得|你|帮我|再
after_title: |
  。|吧|啊|哦|呀|好吗|好不好|可以吗|谢谢|谢了|啦|哈
before_cut: |
  。|、
attributive: |
  的
owner: |
  关于|订|定|约|买|准备|改到|改成
topic: |
  关于
happens: |
  是
plans: |
  订|预约|预定
qualifies_next: |
  每|下|上|不是|或|或者|闰
qualifies_last: |
  之前|以前|之后|以后|前后|或|或者|如果|除了|除非|多钟|以内|之内
  前
  后 提醒|叫|把|要
  <routine>
  提前 <duration_zh>
stray: |
  闰 <number> 月
  每隔|每逢
  , 提前 <duration_zh>
  <second_thought> ,? 是? <part>
second_thought: |
  不对|,不是|,不|说错了|,改成|,还是
relative_timing: |
  提前 <duration_zh>
  前|后 <duration_zh>
routine: |
  下班|上班|放学|开会|上课|下课|出发|起床|睡觉|睡|饭|吃饭|午饭|晚饭|早饭|吃完饭|出门|到家|回家 前|后|时|之前|之后|以后|的时候
  吃完|吃过 饭|早饭|午饭|晚饭
own_timing: |
  <routine>
  <day_zh> 下午茶
own_day: |
  生日|纪念日|发工资|发薪日|放假|出发 那天|当天
stage: |
  <number> 天|周 ,? 然后|接着
habit: |
  起床|叫醒|叫醒我|闹钟|早饭|早餐 -> half=am hours+=4,5,6,7,8,9,10,11 soon=3
  晚饭|晚餐|夜宵 -> half=pm hours+=5,6,7,8,9,10
  睡觉 -> half=pm hours+=7,8,9,10,11
  晨跑|晨练|晨会|早会|早读|早操 -> half=am hours+=4,5,6,7,8,9,10,11
  夜跑|晚自习|晚会 -> half=pm hours+=5,6,7,8,9,10,11
before_habit: |
  买|问|定
looking_back: |
  做了|干了|完成了|开了|去了|见了|有过 什么|哪些|啥|哪|谁
maybe_title: |
  六日|六天|二四|点十
quantity: |
  <number> 个|人|位|份|块|元|斤|楼|层|路|张|本|页|杯|粒|片|件|道|遍|组|岁|米|克|公里|分钟
# These begin with a numeral, but say nothing about the time before them.
plain_word: |
  一起|一定|一个|一些|一直|一块|一家|一下|一声|一次
unfinished: |
  第|最后
idiom: |
  整理|整顿|整合|整改|起床|起飞|起来|起草|起诉|天气|日报|日语|日记|日程|分享|分析|分配|分类|半导体|酒吧|网吧|贴吧|都市|各位|各种
  的士|后台|后端|前台|前端|前往|时间表|周报|周会|月报|月饼|年会|号码|清明上河图
  <number> 号 楼|线|门|房|床|桌|馆|厅|店|窗口|电池|会议室|口|院|机|位
  买|吃|喝|多|少|早|快|慢|有|带|加|放|做|学|看|写|拿|存|省|好|给|来|睡|走|大|小 一点|两点|1点
  一点点|一点儿|下午茶|十万|天天向上|每日一题|每日优鲜|今日头条|早上好|晚上好|下午好|一时
around_place: |
  我|我们|在|住在|这里|这边|现在|是|的|时区|时间|目前|人|市|用|。|了|设为|改成|改为|设置为
