added: 已加入你的待办：**{title}**
known: 这条消息已经在你的待办里了：**{title}**
wordless: 看看这条消息
unreadable: 我读不到你回应的那条消息，所以没有添加待办。请直接转发给我。
