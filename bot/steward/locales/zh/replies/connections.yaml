command_connect: 连接 Google 日历、iCloud、Outlook 或其他日历
command_calendars: 查看已连接的日历，选择新日程存到哪里
help: |-
  **你自己的日历**
  `连接日历`
  `已连接的日历`
  `把新日程放到工作日历`

how_caldav: |-
  连接 **iCloud、Fastmail、Nextcloud** 或其他 CalDAV 服务，请在一条消息里发送：
  `{/}connect caldav 地址 用户名 密码`
  前两种也可以直接发 `{/}connect icloud 用户名 密码` 或 `{/}connect fastmail 用户名 密码`。请使用应用专用密码。我会加密保存，模型看不到它。
how_feed: |-
  连接任何**已发布的日历**（只读）：
  `{/}connect 地址.ics`
how_google: 连接 **Google 日历**，请点按钮或发送 `{/}connect google`。
how_outlook: 连接 **Outlook** 或 **Microsoft 365**，请点按钮或发送 `{/}connect outlook`。
outlook_button: Outlook
google_button: Google 日历
form_caldav_intro: 连接 **iCloud**（caldav.icloud.com）、**Fastmail**（caldav.fastmail.com）、**Nextcloud** 或其他 CalDAV 服务，请使用应用专用密码。我会加密保存，模型看不到它。
form_feed_intro: 连接任何**已发布的日历**，需要它的 .ics 地址。这类日历只读。
form_caldav: CalDAV 账户
form_feed: .ics 地址
form_title: 连接日历
form_submit: 连接
form_url: 地址
form_username: 用户名
form_password: 应用专用密码

google_not_set_up: 这里还没有开通 Google 登录，管理员可以设置 GOOGLE_CLIENT_ID 和 GOOGLE_CLIENT_SECRET。在此之前，发送 `{/}connect` 加上 Google 日历设置里的“iCal 格式的私密地址”，我就能读取它。
outlook_not_set_up: 这里还没有开通 Microsoft 登录，管理员可以设置 MICROSOFT_CLIENT_ID 和 MICROSOFT_CLIENT_SECRET。在此之前，在 Outlook 设置里发布日历，再发送 `{/}connect 地址.ics`，我就能读取它。
google_if_stuck: 如果 Google 提示“禁止访问”，说明应用还在测试阶段或回调地址有误，请让管理员运行 `steward doctor`。
outlook_if_stuck: 如果 Microsoft 要求管理员批准或显示 AADSTS 错误，请转告 Steward 的管理员。
sign_in_link: |-
  请在 15 分钟内打开这个链接并允许访问。它只属于你，请不要转发。
  {link}
sign_in_link_paste: |-
  请在 15 分钟内打开这个链接并允许访问。之后浏览器会显示一个错误页面，请复制那个页面的地址发给我。
  {link}
sign_in_lapsed: 这次登录已过期、已用过或不属于你，没有做任何更改。发送 `{/}connect` 获取新链接。
google_declined: Google 没有授权我访问你的日历，没有做任何更改。请发送 `{/}connect google`，并勾选两项日历权限。
google_down: Google 没有响应，没有做任何更改。请过几分钟再发送 `{/}connect google`。
outlook_declined: Microsoft 没有授权我访问你的日历，没有做任何更改。请发送 `{/}connect outlook`，并选择“接受”。
outlook_down: 没能从 Microsoft 读到你的日历，没有做任何更改。请确认账户有邮箱，过几分钟再发送 `{/}connect outlook`。
outlook_consent: 我已销毁登录信息。如果还想从 Microsoft 的应用列表里移除 Steward，请到 myapps.microsoft.com。
not_connected: 连接失败，没有做任何更改。{cause}
misconfigured: 无法同步 **{name}**，我暂时显示上次的副本并保留你的更改。{cause}
fault_bad_client: "{service} 不接受这个 Steward 的客户端 ID 和密钥，可能已过期。请让管理员运行 `steward doctor`。"
fault_wrong_redirect: "{service} 不认识这个 Steward 的回调地址。请让管理员运行 `steward doctor`，它会给出要登记的地址。"
fault_api_disabled: 这个 Steward 的 Google Cloud 项目没有启用 Google Calendar API，请让管理员启用。
fault_testing: 这个 Steward 的 Google 应用还在测试阶段，Google 会在 7 天内让登录失效。请让管理员发布应用。
fault_needs_admin: 需要你所在组织的管理员先在 {service} 批准 Steward，请联系他们。
page_done: 谢谢。Steward 会在与 {person} 的聊天里完成连接，你可以关闭这个页面了。
page_lapsed: 这个链接已过期或已用过。请让 Steward 重新连接日历。

not_here: 请私聊我来连接日历，没有做任何更改。这里的其他人可能已经看到那条消息，如果还在请删除，并更换密码或地址。
wrong_login_caldav: 服务器不接受这个用户名和密码，没有做任何更改。iCloud 和 Fastmail 需要应用专用密码，而不是平时的密码。
wrong_login_feed: 这个地址需要登录，没有做任何更改。请使用日历发布的 .ics 链接，或发送 `{/}connect caldav 地址 用户名 密码`。
no_calendar_caldav: 这个地址下没有找到日历，没有做任何更改。请核对服务商的 CalDAV 地址，并确认账户里有日历。
no_calendar_feed: 这个地址不是日历，没有做任何更改。请找以 .ics 结尾或以 webcal:// 开头的链接。
bad_address: 我打不开这个地址，没有做任何更改。地址应该像 `https://example.com/calendar` 这样。
private_address: 这个地址在内网，我无权访问，没有做任何更改。管理员可以设置 STEWARD_ALLOW_PRIVATE_URLS=1 来允许。
too_large: 这个日历超过 64 MB，我处理不了，没有做任何更改。可以试试只发布较短的时间段。
unreachable: 连不上这个服务器，没有做任何更改。请核对地址，或过几分钟再试。
too_many: 你已有 {limit} 个连接，达到上限，没有做任何更改。请先用 `{/}disconnect` 断开一个。
connected: 已连接 **{name}**，共 {count} 个日程。
connected_unread: 已连接 **{name}**，但还没能全部读取。我会继续尝试，`{/}calendars` 可以查看进展。
only_read: 我只能读取，不能修改它。
delete_it: 如果你发的那条消息还在，请删除它，凭它可以访问你的日历。

none: 你还没有连接日历，日程都在内置日历里。发送 `{/}connect` 可以连接你自己的日历。
heading: "**你的日历**"
line: "• **{name}**（{source}）：{state}"
line_read_only: "• **{name}**（{source}，只读）：{state}"
source_caldav: CalDAV
source_google: Google
source_outlook: Outlook
source_feed: 订阅
state_fresh: 刚刚同步
state_synced: "{age}前同步"
state_down: 暂时连不上，这是{age}前的副本
state_unread: 尚未读取
state_signed_out: 登录已失效，请重新 `{/}connect`
aside: 不占用你的时间
left_aside: "**{names}** 不是你自己的日历，其中的日程会显示，但不占用你的时间。可以在 `{/}calendars` 里更改。"
which_count_button: 哪些算忙碌？
which_count: 要让哪个日历计入或不计入你的时间？
count_button: 计入 {name}
uncount_button: 不计入 {name}
now_counts: "**{name}** 里的日程现在会占用你的时间。"
now_aside: "**{name}** 里的日程不再占用你的时间。我仍会显示它们，并标上日历名。"
sync_button: 立即同步
disconnect_button: 断开
goes_to: 新日程会存到 **{name}**。
goes_to_built_in: 新日程会存到内置日历。
which: 要改存到哪个日历？
use: 使用 {name}
use_built_in: 使用内置日历
read_only: "**{name}** 是只读的，没有做任何更改。`{/}calendars` 可以查看其他日历。"
confirm_disconnect: 要断开 **{name}** 吗？我会删除登录信息和我这里的副本，日历本身不受影响。
disconnected: 已断开 **{name}**。

saved: 已保存到**{name}**。
rest_saved: 其余更改已保存到**{name}**。
on_its_way: 还没有存入**{name}**。我会继续尝试，存好后告诉你。
overtaken: "**{name}**里的版本和我发去的不一样，你的更改可能没有生效，请查看一下。"
conflict: "**{title}** 在此期间已在 {name} 里被修改，我保留了那个版本，没有应用你的更改。请先看一下，如果还需要再告诉我。"
conflict_deleted: "**{title}** 在此期间已从 {name} 删除，所以没有应用你的更改。需要的话我可以重新安排。"
refused: "{name} 没有接受你对 **{title}** 的更改，仍以那边的版本为准。可能需要联系组织者。"
not_deleted: "{name} 里仍然有 **{title}**，所以没有取消。请再试一次，或到那边删除。"
not_applied: "{name} 没有按我发送的内容保存 **{title}**，现在显示的是那边的版本。请看一下，如果不对请到那边修改。"
repeat: "{name} 不支持这种重复方式，**{title}** 保持原样。它只支持一种按天、周、月或年的规律，每天一个时间。"
repeat_rescued: "{name} 不支持这种重复方式：它只支持一种按天、周、月或年的规律，每天一个时间。我把 **{title}** 保存在内置日历里了。"
rescued: "**{title}** 没能存进 {name}，我把它保存在内置日历里了。"
unsent: 现在连不上 **{name}**，你刚才的更改还没送到。我已经保存，送到后会告诉你。
unknown: 我已把更改发给 **{name}**，但没有收到答复，还不确定是否送到。我会查清后告诉你，不用重复操作。
caught_up: "**{name}** 已恢复，现在已同步。"
arrived: 已重新连上 **{name}**，你的更改都已送到。
just_changed: 上次同步之后日历有变动，现在是这样：
signed_out_caldav: "**{name}** 不再接受你的密码，我暂时显示上次的副本并保留你的更改。请用新的应用专用密码重新 `{/}connect`。"
signed_out_google: Google 已收回我对 **{name}** 的访问权限，我暂时显示上次的副本并保留你的更改。发送 `{/}connect google` 重新登录。
signed_out_outlook: Microsoft 已收回我对 **{name}** 的访问权限，我暂时显示上次的副本并保留你的更改。发送 `{/}connect outlook` 重新登录。
signed_out_feed: "**{name}** 的地址已失效，我暂时显示上次的副本。请先 `{/}disconnect`，再 `{/}connect` 新地址。"
gone: "**{name}** 已不在你的账户里，我不再显示它。"
chosen_gone: "**{name}** 已不在你的账户里，新日程会存到内置日历。`{/}calendars` 可以另选一个。"
skipped: "{name} 里有 {count} 个日程无法读取，已跳过：{titles}"
