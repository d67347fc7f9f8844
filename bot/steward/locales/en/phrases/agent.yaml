intents:
  - tool: undo_last
    say: ["[no] [/]undo [that|it|this|the last (one|change)]", "[<oops>] [<oops>] (take|put|bring) (that|it) back", "revert [that|it]"]
  - tool: misunderstood
    say:
      - "[no|sorry|wait] [that's|that is|this is|it's|that was] not what i (meant|mean|wanted|asked [for]|said) [undo [it|that]]"
      - "[no|sorry|wait] (that|this) (isn't|wasn't) what i (meant|wanted|asked [for]|said)"
      - "[no|sorry|wait] (i (didn't|did not) (mean|ask for) (that|this|it)|you misunderstood [me]|you got (it|that|me) wrong)"
  - tool: cancel
    say: ["[/]cancel", "[<oops>] [<oops>] (never mind|nevermind|nvm|scratch that)"]
  - tool: cancel
    priority: 1
    after: [reminder_create, todo_add, calendar_create]
    say: ["[<oops>] forget it"]
  - tool: small_talk
    set: {topic: who}
    say: ["(who|what) are you", "what's your name"]
  - tool: small_talk
    set: {topic: now}
    say: ["what (time|day|date) is it [now|right now|today]", "<whats> (the (time|date)|today's date) [now|today]", "what day is today"]
  - tool: small_talk
    set: {topic: hello}
    say: ["(hi|hello|hey|good (morning|afternoon|evening)) [there|steward]", "[anyway] (how are (you|things)|how's it going|what's up) [doing] [today]"]
