people: "**{count} 人**，以及最近 {days} 天的请求数"
person: "• {name} — {role} · {count}"
how: 可以说 `移除@Ben`、`恢复@Ben`、`把@Ben设为访客`、`{/}audit` 或 `{/}usage`。
role_admin: 管理员
role_member: 成员
role_guest: 访客
role_none: 无权限

not_yourself: 不能更改自己的权限，所以没有做任何更改。可以请另一位管理员来改。
platform_decides: 这里的角色由工作区决定，所以没有做任何更改。在那边改好后我会跟着变。
already: "{name} 已经是{role}了。"
confirm_admin: 把 **{name}** 设为管理员吗？管理员可以管理成员、查看用量和审计记录，但看不到任何人的私人内容。
changed: "{name} 现在是{role}。"
you_are_admin: "{name} 把你设为了管理员。`{/}people` 可以查看成员。"
you_are_member: "{name} 把你设为了成员。"
you_are_guest: "{name} 把你设为了访客。你自己的提醒、待办和笔记不受影响。"
confirm_remove: 收回 **{name}** 的权限吗？我不会再回答或提醒对方，分配给对方的任务会退回。对方的内容会加密保留。
removed: "{name} 已经没有权限了。"
has_no_access: "{name} 没有权限，所以没有做任何更改。说 `恢复` 加上名字可以让对方回来。"
has_access: "{name} 本来就有权限，所以没有做任何更改。"
deactivated: "{name} 在工作区里已被停用，所以没有做任何更改。在那边重新启用后我会跟着变。"
restored: "{name} 已恢复权限。"

audit: "**审计记录**，最新的在前。其中不含任何人写的内容。"
no_audit: 没有这样的审计记录。
call: • {when} — {name}：`{tool}`，{status}
status_answered: 已回答
status_changed: 已更改
status_asked: 已追问
status_confirming: 等待确认
status_refused: 已拒绝
status_invalid: 无效
status_failed: 失败
