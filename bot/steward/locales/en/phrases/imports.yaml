terms:
  app: (todoist|ticktick|tick tick|google [tasks|calendar|takeout]|apple reminders|nextcloud|todo.txt|another (app|server|steward))
  things: "[my] (todos|tasks|lists|calendar|contacts|birthdays|data|things|export)"

intents:
  - tool: import_help
    priority: 1
    say:
      - "/import"
      - "[how (do|can) i|can i|i want to|i'd like to|help me] import [<things>] [from <app>]"
      - "[how (do|can) i|can i|i want to|i'd like to|help me] import [my] <app> [<things>]"
      - "[how (do|can) i|can i|i want to|i'd like to|help me] (move|bring|migrate|switch) [over] [<things>] [over] from <app>"
      - "what [files|apps] can (i|you) import [from]"
