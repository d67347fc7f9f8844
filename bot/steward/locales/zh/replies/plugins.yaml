added: "**本团队添加的功能**\n{examples}"
example: "• `{words}`"
one_time: 这只能定在一个时间。定在什么时候？
one_day: 这只能定在某一天。是哪一天？
done: "已完成：`{tool}`。"
empty: 没有返回任何内容。
refused: "{reason}\n没有做任何更改。"
too_long: 内容太长，没法完整地给审批人看，所以没有做任何更改。请缩短一些。
unreachable: 现在连不上 **{source}**，没有做任何更改。我正在重新连接，请过一分钟再试。
reported: "`{tool}` 报告了一个问题：{reason}"
failed: "`{tool}` 出错了。如果一直这样，请告诉负责运行 Steward 的人。"
timed_out: "`{tool}` 用时太久，我不再等了。"
unchanged: 没有做任何更改。
unsure: 我无法确定它是否做了更改，请先核对再重试。
interrupted: "`{tool}` 运行到一半时我被中断了。我无法确定它是否已完成，请先核对再重试。"
