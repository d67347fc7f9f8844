help: "**找人**\n`转人工` · `我的审批`"

admin: 管理员
member: 另一位成员
guest: 其他人
approve: 批准
decline: 拒绝
withdraw: 撤回
filed: "这需要{who}批准，我已经去问了。现在还没有执行，有结果我会告诉你。\n{summary}"
request: "**{name}** 请你审批：\n{summary}"
waiting: "还在等待审批：\n{summary}"
counts: 等你审批的有 {decide} 项，你提交的有 {mine} 项在等待。
none: 没有等待审批的事项。
approved: "你批准了 **{name}** 的申请，我已通知对方。\n{outcome}"
approved_by: "**{name}** 批准了你的申请。\n{outcome}"
fell_through: "你批准了 **{name}** 的申请，但出了问题，我已通知对方。\n{summary}\n\n{outcome}"
fell_through_by: "**{name}** 批准了你的申请，但出了问题。\n{summary}\n\n{outcome}"
declined: "你拒绝了 **{name}** 的申请，我已通知对方。\n{summary}"
declined_by: "**{name}** 拒绝了你的申请，没有做任何更改。\n{summary}"
withdrawn: 已撤回，现在没有人能批准它了。
closed: 这项申请已经处理过或已撤回，没有做任何更改。
not_yours: 你现在的角色不能审批这项申请，没有做任何更改。
outdated: 申请之后情况有了变化，所以没有做任何更改。需要重新申请。
already_asked: 这项申请已经在等待审批了，没有做任何更改。一有结果我就告诉你。
too_many: 你已经有 {limit} 项申请在等待，没有做任何更改。说 `我的审批` 可以撤回一些。
nobody: 这需要{who}批准，但除了你，我不认识能批准的人，所以没有做任何更改。请让对方先给我发条消息，然后再试。

no_desk: 还没有安排接手的人，所以我没有转交任何内容。管理员可以在负责接待的群里说 `人工请求发到这里`。
no_desk_admin: 还没有安排接手的人，所以我没有转交任何内容。请在负责接待的群里说 `人工请求发到这里`。
what_about: 好的。你需要哪方面的帮助？
summary_too_long: 内容太长，没有发送。请控制在 {limit} 个字符以内。
exchange: "› {said}\nSteward：{answered}"
pass_on: "要把下面的内容连同你的名字转给团队吗？他们不会看到别的内容。\n\n{summary}\n\n想用自己的话说，可以发 `转人工：……`。"
passed_on: 已转交。团队知道你的名字，可以直接联系你。
wants_human: "🙋 {who} 想找人工帮忙。\n\n{summary}"
undelivered: 最终没能发到团队的群里，所以还没有人看到你的消息。请直接联系管理员。
desk_here: 以后有人要找人工，我就转到这里。
desk_closed: 已关闭转人工。在某个群里说 `人工请求发到这里` 即可开启。
