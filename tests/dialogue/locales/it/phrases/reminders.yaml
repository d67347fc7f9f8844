intents:
  - tool: reminder_create
    say: ["ricordami {_}"]
  - tool: reminder_list
    say: ["i miei promemoria"]
  - verb: change
    say: ["sposta {which:item} a {when:time}", "spostalo a {when:time}"]
  - verb: delete
    say: ["cancella {which:item}"]
