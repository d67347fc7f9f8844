command_undo: 撤销上一步
talk_hello: 你好！有什么事要交给我？`{/}help` 可以看看我会什么。
talk_who: 我是 Steward，帮你管提醒、待办、日程和笔记。`{/}help` 里有用法。
talk_press: 还没有做任何更改。这一步需要点按钮，请点上面的**确认**。
talk_now: "现在是{now}。"
talk_nod: 有事随时叫我。
talk_waiting: 不急，我还在等你的回答。不需要的话就说 `算了`。
talk_kept: 好的，保持原样。
talk_thanks: 不客气。
option: "{number}. {noun}：{line}"
nothing_to_undo: 这里没有可以撤销的操作。
not_understood: 我没听懂，所以没有做任何更改。`{/}help` 里有我会做的事。
nearly: 我没听懂，所以没有做任何更改。可以试试 `{example}`。
cannot_statement: 嗯，我在听，没有做任何更改。
cannot_other: 这个我帮不上忙，没有做任何更改。我能管提醒、待办、日程和笔记，`{/}help` 里有例子。
cannot_order: 我不能点餐或下单，没有做任何更改。我可以把它记进待办。
cannot_book: 我不能叫车、订票或订位，没有做任何更改。我可以把它记进待办。
cannot_contact: 我不能替你打电话或发消息，没有做任何更改。我可以到时提醒你。
cannot_media: 我不能播放音乐或视频，没有做任何更改。我可以在节目开始时提醒你。
cannot_device: 我不能控制设备，没有做任何更改。我可以到时提醒你。
cannot_directions: 我不能导航或查路况，没有做任何更改。我可以提醒你按时出发。
cannot_foreign: 我只懂中文和英文，没有做任何更改。
key_advice: 设置 `ANTHROPIC_API_KEY` 后，这类问题我也能回答。
no_such_item: 在你的提醒、待办和日程里都没找到“{name}”，没有做任何更改。可以用 `我的提醒`、`我的待办` 或 `我的日程` 核对名称。
no_such_place: 我不确定你指的是哪一个，没有做任何更改。请告诉我名称，或者先看看列表，比如 `我的提醒`。
left_alone: 好的，没有做任何更改。要去掉已有的内容，说“删除”加上名称就行。
left_it: "好的，没有做任何更改。这一条还在：\n{line}"
delete_it: 删掉它
still_asking: 我没听出时间，没有做任何更改。请说个时间，比如 `明天下午三点`，或者说 `算了`。
as_done: "✓ 完成：{title}"
as_todo: 记为待办
offer: 我不太确定你的意思。是要这样吗？
choice: "{label}"
choice_of: "{label}：{subject}"
offer_mended: 你是想说“{mended}”吗？
offer_keep: 要我帮你记下来吗？
offer_remember: 要我记住这件事吗？
offer_done: 要把它标为完成吗？
offer_like: 这句也按“{like}”那样处理吗？
"yes": 是的
something_else: 不是这个
what_then: 抱歉，是我理解错了。换个说法告诉我吧，我会记住。
learned: 以后你说“{said}”，我就这样理解。
unlearn: 仅此一次
unlearned: 好的，仅此一次。
edit_correct: "你修改了消息。要照着更正下面这项吗？\n{was}"
edit_correct_button: 更正
edit_unclear: "你修改了消息，但新的内容我没看懂。要撤销下面这项吗？\n{was}"
edit_unclear_button: 撤销它
edit_new: 你修改了之前的一条消息。要按现在的内容办吗？
edit_new_button: 照办
leave: 不用了
stranger: 这是一个私人助理。请联系管理员邀请你。
bad_invitation: 这个邀请已被使用或已过期，请再要一个新的。
too_long: 这条消息超过了 {limit} 个字符，我处理不了，没有做任何更改。请分几次发，或者发成文件。
too_fast: 一分钟内超过了 {limit} 条消息，这一条和紧接着的几条我会跳过。请一分钟后再发。
empty: 我在。需要我做什么？`{/}help` 里有示例。
edited: 我看到了你的修改，但没有做任何更改。重新发一条，我就照办。
unreadable_file: 这种文件我用不了，没有做任何更改。我能读文本、Markdown、PDF 和 Word 文档，也能导入日历、通讯录和其他应用的待办（`{/}import`）。
voice_note: 你的语音
voice_heard: "🎤 “{said}”"
voice_silent: 我没有听到任何话，没有做任何更改。请再说一次，或者打字告诉我。
voice_alone: 语音请单独发送，不要附带其他文件。没有做任何更改。
voice_too_long: 这段语音超过了 {limit} 分钟，我听不了，没有做任何更改。请发短一些的。
voice_too_slow: 这条语音我听得太久了，没有做任何更改。可以打字告诉我吗？
voice_unreadable: 这段录音我播放不了，没有做任何更改。请重新录一次，或者打字告诉我。
voice_not_installed: 我在这里还不能听语音，没有做任何更改。可以打字告诉我吗？负责运行 Steward 的人可以安装 `voice` 扩展。
voice_no_model: 语音模型加载不了，没有做任何更改。可以打字告诉我吗？请负责运行 Steward 的人检查 `STEWARD_VOICE_MODEL`。
unreadable_other: 我只能读文字和文档，没有做任何更改。可以打字告诉我吗？
privately: 我私信回复你。
cannot_reach: 我没法私信你。请先打开和我的对话打个招呼，然后再问一次。
button_left: 你已经离开了这个群，所以没有做任何更改。如果你回来了，请先在群里 @ 我一下。
button_stale: 这个按钮已经失效了。再跟我说一次，我给你一个新的。
button_not_yours: 这个按钮是给别人的。
preview_lapsed: 刚才的预览已过期，没有做任何更改。这是最新的。
cannot_store: 我现在没法保存任何内容，所以还没处理这条消息。如果几分钟后还没有回复，请再发一次，并告诉管理员。
gave_up: 处理你上一条消息时反复出错，我只好先放下。请核对一下结果，再试一次。

terminal_hello: 你好！试试 `十秒后提醒我笑一笑` 或 `/help`。`/press 完成` 可以点按钮，Ctrl-D 退出。
terminal_ended: 对话已结束，再次运行 steward chat 之前不会有任何提醒。期间到点的提醒届时会补发。想随时收到提醒，可以用 steward init 接入 Telegram 或 Slack。
terminal_no_button: 你没有以“{label}”开头的按钮，所以没有做任何更改。
terminal_no_name: 请告诉我接下来是谁在说话，比如 `/as ben`。
terminal_now_in: 你现在是 {name}，在 {channel} 里。
terminal_now_private: 你现在是 {name}，在私聊里。
terminal_bad_reply: 先写我那条消息里的几个字，加一条竖线，再写你的回复。比如 `/reply 打电话 | 改到十点`。
terminal_no_message: 我没发过含有“{words}”的消息，所以没有做任何更改。
terminal_no_file: 在“{name}”没有找到文件，请检查路径。
terminal_not_text: "`/paste` 只接受 1 MB 以内的文本文件，“{name}”我读不了。可以试试 `/attach`。"
terminal_real_clock: "`/wait` 只能拨动模拟时钟。启动时加上 `--now 2027-03-10T09:00` 即可。"
terminal_bad_wait: 请告诉我等多久（s、m、h 或 d，最多一百年），比如 `/wait 90m`。
