command_remember: 记住一件事，例如 /remember 我的牙医是李医生
command_memory: 查看或搜索我记得的事
command_forget: 彻底忘掉一件事

help: |-
  **记忆**
  `记住我的牙医是李医生`，之后问`我的牙医是谁？`
  `笔记：锅炉五月保养过`会原样保存
  `你记得我什么？`或`搜索记忆：锅炉`
  `忘掉我的牙医`或`忘掉一切`
  `老地方指的是星巴克`
  发给我文本、PDF 或 Word 文件，再用`搜索文档：通知期`查找

ask_what: 要我记住什么？
kept_asked: 记住了：{text}
kept_note: 已原样记下：{text}
kept_mined: 顺手记下了：{text}
kept_shared: 已为{space}的所有人记住：{text}
known: 这个我已经记得了：{text}
replaces: 原来记的是：{line}
card_masked: 我从不保存银行卡号，所以只留了后四位。
no_channel: 共享记忆属于某个频道或群组，所以没有做任何更改。请在那里告诉我，或者说`记住……`只为你自己保存。
ask_correction: “{line}”应该改成什么？
corrected: 已更正：{text}
noticing_on: 我会从私聊中记下长期有用的信息，每一条都会告诉你。
noticing_off: 以后我只记你让我记的事。说`开启自动记忆`可以恢复。

dated: “{text}”（{day}）
cited: “{text}”（**{name}**）
cited_page: “{text}”（**{name}**，第 {page} 页）
noticed_line: "{line}（自动记下）"
document_line: "{name}（文档，{day}）"
term_line: “{term}”指{meaning}

unknown: 这个我还不知道。用`记住……`告诉我，下次就知道了。
closest: 我不确定。最接近的一条是：
no_match: 我不记得有关“{query}”的事。`{/}memory` 可以列出我记得的内容。
found_about: 我记得这些：
found_best: 最匹配的是：
terms_alone: 搜索模型没能加载，我暂时只能按字面匹配。管理员可以用 `steward doctor` 检查。
index_down: 我现在无法搜索记忆，但内容都还在。请稍后再试，`{/}memory` 仍可列出全部。
list_all: "**我记得 {count} 件事：**"
list_channel: "**我为这里的所有人记得：**"
list_documents: "**你的文档：**"
list_glossary: "**我知道的简称：**"
empty_all: 我还没有记下关于你的事。试试`记住……`。
empty_channel: 我还没有为这个频道记下什么。试试`帮大家记住……`。
empty_documents: 你还没有文档。可以发给我文本、Markdown、PDF 或 Word 文件。
empty_glossary: 我还不知道任何简称。试试`老地方指的是星巴克`。

ask_forget: 要我忘掉什么？
nothing_to_forget: 我不记得“{which}”这样的事，所以没有做任何更改。`{/}memory` 可以列出我记得的内容。
nothing_pointed_at: 好的，没有做任何更改。要删除某条记忆，请说出它，例如`忘掉我的牙医`。
confirm_forget: 要彻底忘掉这 {count} 条吗？聊天记录里的也会一并清除，无法撤销。
forgotten: 已忘掉 {count} 条。
confirm_forget_said: 记忆里没有“{which}”，但我们最近的聊天记录里有。彻底忘掉那些消息吗？无法撤销。
confirm_forget_history: 忘掉我们最近的消息吗？无法撤销。`{/}memory` 列出的内容和你屏幕上的聊天会保留。
forgotten_history: 已忘掉我们最近的消息。
confirm_forget_all: 忘掉你所有的记忆、笔记、文档和简称（共 {count} 条），以及我们的聊天记录吗？无法撤销。提醒、待办和日程会保留。
confirm_forget_channel: 忘掉我为这个频道记住的一切（共 {count} 条）吗？无法撤销。
forgotten_all: 已全部忘掉。你的提醒、待办和日程没有变。
forgotten_channel: 已忘掉为这个频道记住的一切。

defined_own: 明白了：{line}
defined_channel: 明白了，对这里的所有人生效：{line}
defined_everyone: 明白了，对所有人生效：{line}
undefined: 已删除：{line}
no_term: 我不知道“{term}”这个简称，所以没有做任何更改。说`查看词汇表`可以核对。
term_size: 简称需要 2 到 {term} 个字，含义最多 {meaning} 个字，所以没有做任何更改。
glossary_full: 词汇表最多 {limit} 条，所以没有做任何更改。请先删除一条。
terms_for_admins: 只有管理员能更改对所有人生效的简称，所以没有做任何更改。你可以在频道里为那个频道设置。

confirm_file: 保存 **{name}** 以便搜索吗？只有你能看到。
confirm_newer_file: 用这份 **{name}** 替换你之前发的那份吗？
file_known: 这个文件我已经有了，名为 **{name}**。
file_kept: 已保存 **{name}**。用`搜索文档：……`来查找。
file_started: "**{name}** 比较长，我在后台读，读完告诉你。"
file_progress: 正在读 {name}：{percent}%
file_stopped: "**{name}** 读到一半出了问题，搜索时可能会漏掉一部分。"
file_resume: 继续读完
file_too_large: "**{name}** 超过 20 MB，没有保存。请发小一些的文件。"
file_too_long: "**{name}** 的文字超过 {limit} 个字符，没有保存。请分成几份发送。"
file_unsupported: 我读不了 **{name}**。我能保存文本、Markdown、PDF 和 Word 文件。
file_encrypted: "**{name}** 已加密，我读不了。请发一份不带密码的。"
file_scanned: "**{name}** 像是扫描件，里面没有我能读的文字。请先做文字识别（OCR）再发。"
file_not_text: "**{name}** 不是我能解码的文本。请另存为 UTF-8 后再发一次。"
file_too_slow: "**{name}** 读了两分钟还没读完，所以没有保存。请分成几份发，或只发需要的那几页。"
file_damaged: "**{name}** 已损坏，或与扩展名不符。请重新保存后再发。"
file_empty: "**{name}** 里没有文字，没有可保存的内容。"
file_old_word: "**{name}** 是旧版 Word 格式。请另存为 .docx 再发。"
