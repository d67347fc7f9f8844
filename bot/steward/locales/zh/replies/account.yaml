command_help: 看看我会什么
command_settings: 时区、语言等设置
command_invite: 邀请他人（管理员）
command_admit: 让本群所有人都能使用（管理员）
command_export: 导出全部数据
help: |-
  **个人设置**
  `把时区设为上海`
  `我的设置`
  `导出我的数据`
  `撤销`

more_help: 想多了解哪一项，说出名称就行，比如 `提醒怎么用`。

welcome: |-
  你好，我是 Steward，帮你打理提醒、待办、日程和备忘。直接告诉我就行：
  `十分钟后提醒我喝水`
  `添加待办：写周报`
  `记住我的柜子是42号`
  `{/}help` 里还有更多。
no_model: 你告诉我的内容都会加密保存，只属于你。任何 AI 服务商都看不到。
model_set_up: 你告诉我的内容都会加密保存，只属于你。日常请求不会离开这台服务器。我需要帮助时，AI 模型（默认是 Anthropic 的 Claude）会看到那条消息、你的名字、我们最近的对话、今天的日程、相关的记忆和它查到的条目。说 `关闭模型` 就不会了。
you_are_admin: 你是这里的管理员，可以用 `{/}invite` 邀请别人，或者在群里用 `{/}admit` 让全群的人都能用。
try: 想试试的话，点一下你所在的地方。我会记下时区，并在 2 分钟后发一条提醒。
try_in_zone: 你的时区是 {zone}。想看看提醒是什么样的吗？
try_button: 2 分钟后提醒我
zone_button: "{city} {clock}"
elsewhere: 其他地方
likely_zones: |-
  Asia/Shanghai 北京
  Asia/Hong_Kong 香港
  Asia/Taipei 台北
  Asia/Singapore 新加坡
  America/Los_Angeles 洛杉矶
first_title: 告诉 Steward 一件不能忘的事
first_zone: 你的时区已设为 {zone}。想改的话，可以说 `把时区设为上海`。
prompts: |-
  试试这些
  十分钟后提醒我喝水
  今天有什么安排？
  查看待办
  你能做什么？
invitation: "把这个链接发给一个人。只能用一次，{days} 天内有效：\n{link}"
admitted: 本群的所有人现在都可以在群里或私聊里使用我了，以后进群的人也一样，退群即失效。请私聊我并点“开始”，我才能给你发个人提醒。用 `{/}unadmit` 可以关闭。
unadmitted: 本群成员不再自动获得使用权限。单独受邀的人不受影响。
admitted_already: 本群的所有人已经可以使用我了。
not_admitted: 本群本来就没有开放，所以没有改动。
admit_where: 请先把我加进群，再在群里发送 `{/}admit`。
no_invitations: 这里不需要邀请，工作区里的人直接给我发消息就行。

settings: "**你的设置**"
saved: 已保存。
zone: 时区：{zone}，现在是 {clock}
zone_off: 时区：尚未设置
unknown_language: 我还不会“{words}”。目前可以用：{names}。
language_on: 语言：{name}
language_off: 语言：跟随你使用的语言
day_first_on: 日期：日在前，4/5 是 5 月 4 日
day_first_off: 日期：月在前，4/5 是 4 月 5 日
twelve_hour: 时间格式：{clock}
day_parts: 时间：只说日期 {date}，上午 {morning}，中午 {noon}，下午 {afternoon}，傍晚 {evening}，今晚 {tonight}，当天结束 {end_of_day}
quiet_hours: 免打扰：{start} 到 {end}。催促和通知会等一等，提醒照常
quiet_hours_off: 免打扰：未设置
models_on: 模型：允许，用于我自己处理不了的请求
models_off: 模型：已关闭，你的内容不会发给任何 AI 服务商
how_zone: " · `把时区设为上海`"
how_language: " · `说英文`"
how_day_first: " · `日期日在前`"
how_twelve_hour: " · `用12小时制`"
how_day_parts: " · `把上午设为八点`"
how_quiet_hours: " · `免打扰时间设为晚上十点到早上七点`"
how_models: " · `关闭模型`"
unknown_zone: 我不知道“{words}”在哪个时区。能说一个附近的大城市，或者告诉我那里现在几点吗？
pin_elsewhere: 这个地点的时区是 {zone}。要设为你的时区吗？
pin_at_home: 这个地点在 {zone}，和你的时区一样。我不会保存位置。
pin_button: 好，我在那里
pin_leave: 不用改
ask_clock: 几点？比如 `早上八点`。
ask_quiet_hours: 从几点到几点？比如 `晚上十点到早上七点`。

exported: 这是我为你保存的全部内容。
confirm_delete: 要注销账号，并删除所有提醒、待办、日程和记忆吗？此操作无法撤销。可以先说 `导出我的数据` 留一份副本。
farewell: 你的账号和密钥都已销毁。保重。
