command_pin: 在这里置顶一份自动更新的清单：/pin 购物
heading: 📌 {place}
empty: 都完成了。
put_back: ↩ {title}
pinned: "{place}在下一条消息里，会自动更新，点按钮就能勾掉。"
unpinned: 已停止更新{place}，里面的内容都还在。
gone: "{place}已取消置顶，这条消息不再更新。"
no_list: "{place}里还没有内容，所以没有置顶。请先加一项。"
not_pinned: "{place}没有置顶，所以没有改动。"
too_many: 一个聊天里最多置顶 {limit} 份清单，所以没有改动。请先取消一份。
