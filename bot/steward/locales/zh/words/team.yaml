# Regular expressions over simplified text, for reading who is meant.
me: 我(?!们)
their_time: (?:他们?|她们?|对方)(?:那边)?的?时间(?=[今明后早上中下晚]|[\d一二两三四五六七八九十]+[点:])
lasting: 持续|时长
between: 和|跟|与|还有
before_space: '#'
after_space: 频道|群|里|的
possessive: 的
our_fact: 我们|咱们
shared_calendar: 我们的?|咱们的?|共享|团队|群|家庭
us: 我们(?:大家)?|咱们|大家|所有人
company: (?:和|跟|与) ?$
pronoun: 他们?|她们?
one_on_one: 一对一|1对1|1v1
for: 给
