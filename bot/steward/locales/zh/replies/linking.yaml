command_link: 关联你的 Slack 和 Telegram 账号
code: |-
  请在 {minutes} 分钟内，到另一个平台私聊发给我：
  `link {code}`
  它只能用一次，两边都要确认。不要把它给别人。
bad_code: 这个关联码不对、已用过或已过期，所以没有做任何更改。`{/}link` 可以生成新的。
code_seen: 这里的其他人能看到这个关联码，所以我把它作废了。请用 `{/}link` 生成新的，再私聊发给我。
same_side: 这个关联码要在另一个平台上用，所以没有做任何更改。请到那边发给我。
already: 已经有一个关联了，所以没有做任何更改。说 `取消关联` 可以解除。
confirm: 把这个账号和 {platform} 上的 **{name}** 关联吗？只有那是你本人才请确认。它将能看到你的提醒、待办和日历。
now_there: 还差一步：请到 {platform} 上确认。
not_linked: 关联在 {platform} 上被取消了，所以没有做任何更改。
linked: |-
  已和 {platform} 上的 **{name}** 关联。空闲时间会同时考虑两边的日历，其他内容仍然在哪里创建就留在哪里、在哪里提醒。
  可以说 `查看{platform}的待办`、`都在这里提醒` 或 `取消关联`。
unlinked: 两个账号已解除关联，各自保留在那里创建的内容。
none: 没有关联这样的账号，所以没有做任何更改。`{/}link` 可以开始关联。
rings_at: 两个账号的提醒现在都会发到 {platform}。说 `在哪里创建就在哪里提醒` 可以恢复。
rings_apart: 现在每个提醒都会发到创建它的地方。
over_there: "{platform} 上："
busy: 忙（{platform}）
