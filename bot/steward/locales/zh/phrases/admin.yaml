terms:
  person: (@{who:short}|{who:item})
values:
  role: {admin: 管理员, member: "[普通]成员", guest: 访客}

intents:
  - tool: people_list
    say: ["<show>[<every>](成员|用户)[列表]", "(成员|用户)列表"]
  - tool: person_change
    say: ["(把|将) <person>(设为|设成|改为|改成){role:role}"]
  - tool: person_remove
    say: ["(移除|停用) @{who:short}", "(移除|停用)(成员|用户) <person>"]
  - tool: person_restore
    say: ["恢复 @{who:short}[的权限]", "恢复{who:item}的权限"]
  - tool: audit_list
    say: ["[<show>]审计(记录|日志)"]
