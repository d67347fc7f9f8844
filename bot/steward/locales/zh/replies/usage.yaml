command_usage: 查看 AI 模型的用量和费用
no_model: 这里没有配置 AI 模型，所以你的所有请求费用都是 $0。
amount: "{dollars}（{tokens} 个 token）"
yours: |-
  **你的模型用量**
  今天：{today}，每日预算 {budget}
  最近 {days} 天：{month}
everyone: |-
  **这里的所有人**
  今天（UTC）：{today}，整套系统每日上限 {budget}
  最近 {days} 天：{month}
ample: 日常请求不用模型，不产生费用。
low: 今天的预算快用完了，明天之前我会改用轻量模型。
spent: 你今天的预算已用完，明天恢复。提醒、待办、日历和记忆照常可用。
all_spent: 大家共用的预算已用完，UTC 零点恢复。提醒、待办、日历和记忆照常可用。

meanwhile_outage: 现在连不上 AI 模型，我先自己猜一下。
meanwhile_rejected: AI 模型的服务商拒绝了这次请求，我先自己猜一下。
meanwhile_spent: 你今天的 AI 模型额度用完了，明天恢复，我先自己猜一下。
meanwhile_all_spent: 大家共用的 AI 模型额度用完了，UTC 零点恢复，我先自己猜一下。
cannot_outage: 我暂时连不上 AI 模型，没有做任何更改。请过几分钟再试。提醒、待办、日历和记忆照常可用，`{/}help` 里有例子。
cannot_rejected: AI 模型的服务商拒绝了这个请求，没有做任何更改。如果反复出现，请管理员检查密钥和账户。提醒、待办、日历和记忆照常可用。
cannot_spent: 这需要用 AI 模型，而你今天的预算已用完，明天恢复。没有做任何更改。提醒、待办、日历和记忆免费且照常可用。`{/}help` 里有例子，`{/}usage` 可以看用量。
cannot_all_spent: 这需要用 AI 模型，而大家共用的每日预算已用完，UTC 零点恢复。没有做任何更改。提醒、待办、日历和记忆免费且照常可用，`{/}help` 里有例子。
cannot_no_model: 这需要 AI 模型，而这里还没有配置。没有做任何更改。管理员可以设置 ANTHROPIC_API_KEY。
cannot_switched_off: 这需要 AI 模型，而你已经关闭了模型。没有做任何更改。说 `开启模型` 就可以使用。
out_of_credit: AI 模型的账户余额已用完，或已达到消费上限。请运行我的人到服务商那里充值。提醒、待办、日历和记忆照常可用。这条通知只发一次。
person: "• {name}：{month}"
someone: 某位成员
