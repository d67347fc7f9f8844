# Regular expressions over simplified text, for taking a todo's words apart.

high: >-
  高优先级?|优先级:?高|很?紧急|很急|很?重要|加急
low: >-
  低优先级?|优先级:?低|不紧急|不急|不重要
normal: >-
  (?:普通|中)优先级?|优先级:?(?:中|普通)
plain_priority: >-
  优先|急
before_priority: >-
  设为|标为

sure_time: 今[天晚]|明[天晚早]|后天|[周每]|星期|礼拜|月底|[号日点前后]|[这本下]个?月
likely_time: \d:\d\d
leading_time: '[\d]*[一-鿿]'
deadline: >-
  截止(?:日期|时间|到)?:?|最晚|[之以]?前$|到期
after_deadline: "[之以]?前(?![往台面端任]),?|截止$"
no_time: 无|没有

comma: ',(?!\d)'
and: 和|以及|还有
one_thing: 和牛|和平|共和|和解
# The exceptions are goods, such as 洗发水.
verb: 买|写|打(?!火机|印纸)|给|跟|和|约|去|做|交|发(?![卡胶箍蜡])|问|看|读|取|寄|还|修|洗(?!发[水露]|衣[液粉]|手液|面奶|洁精)|找|查|订|联系|通知|准备|整理|提交|回复|检查|讨论|邀请|预约

main_list: 待办(?:事项)?|任务
list_suffix: 待办$

article: 一下
nothing: 无|没有|清空

note_label: 备注
steps_label: 步骤|子任务
link_label: 链接
dangling: 在|到|每|每隔|过|提前

length: (?:[\d.一二两三四五六七八九十]+个?半?|半个?)\s?(?:小时|钟头|分钟)(?:[\d一二三四五十]+分钟?)?|半天
takes: (?:大概|大约|预计|估计)?(?:需要|要花|要|耗时|用时):?|预计
effort_lead: (?:大概|大约|约|预计|估计|需要|要花|要|耗时|用时|花):?\s?(?:需要|要花|要|耗时|用时)?
effort_tail: 左右
half_day: 半天
days: 天|周|星期
lasting: 持续
measured_goods: 买.*\dm$

every: 每
today: 今天
repeat_of: 每{}
interval: '[\d一二两三四五六七八九十]+个?[天周月年]'
again: 再来一次|再做一次|重复
after_done: (?:每次|从|按)?(?:上次)?(?:完成|做完)(?:之?后|时间?|那天|日期?)(?:开始算|算起|起算|起|算)?

first: 最前面?|最先|第一个|先
last: 最后面?
before_lunch: 午饭之?前|午餐之?前
after_lunch: 午饭之?后|午餐之?后|午休之?后|午后
evening: 晚上|下班之?后|晚饭之?后
