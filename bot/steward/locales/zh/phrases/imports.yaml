terms:
  app: (todoist|ticktick|滴答清单|谷歌[日历|任务]|google|别的(应用|软件|服务器))
  things: "[我的](待办|任务|清单|日历|通讯录|联系人|生日|数据)"

intents:
  - tool: import_help
    priority: 1
    say:
      - "[怎么|如何|我想|我要|能不能|可以][从<app>]导入[<app>[的]][<things>][吗]"
      - "[怎么|如何|我想|我要]从<app>(迁移|搬)[过来]"
