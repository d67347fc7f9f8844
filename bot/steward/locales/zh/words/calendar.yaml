# Regular expressions for words inside a tool's arguments, in simplified characters.
all_day: 一?[全整]天
timed: 会议|开会|[例周晨早]会|面试|电话|评审|吃饭|[午晚早][饭餐]|聚餐|见面|牙医|看病|理发|上课
article: ^一?[个场次]
company: 和|跟|与|邀请
every: ^(?:所有|全部|每[个场次])的?|(?:全部?)?都$|全部$
series: 整个系列|以后所有的?|每一次
just_one: ^[仅只就]?[改删]?(?:这一?[次个]|本次|一次)$
next: 下一?[个场次]|接下来的?
generic: 会议|日程|安排|活动|行程|事件|预约|约会|会$
determiner: ^(?:我的?|那个|这个)+
possessive: 的
built_in: 内置
away: 休假|请假|年假|病假|事假|调休|出差|旅行|旅游|团建
range: 到达|抵达|到|至
range_start: ^从
following: 以后|今后|之后
own_address: ^我的?(?:工作|个人|私人|公司|另一个)?(?:电子)?(?:邮箱|邮件)(?:地址)?[是为:]
