help: "**搜索**\n`{/}find 护照`"
command_find: 搜索你存在这里的所有内容
ask: 要找什么？
too_long: 太长了，没法搜。请少于 {limit} 个字符。
found: "**找到 {count} 条“{query}”**"
closest: "**没有完全符合“{query}”的，最接近的是：**"
nothing: 在你的提醒、待办、日历、笔记和文档里都没有找到“{query}”。可以少用几个词，或换个说法。
no_memories: 笔记和文档暂时搜不了，请过一分钟再试。
todo: 待办：{line}
done: "{day}已完成：{line}"
ticked: 已完成：{line}
reminder: 提醒：{line}
sitting: 日程：{line}
document: "{line}"
memory: 笔记：{line}
excerpt: "{line} · “{text}”"
excerpt_page: "{line} · 第 {page} 页：“{text}”"
