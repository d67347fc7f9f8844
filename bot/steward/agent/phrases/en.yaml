intents:
  - tool: undo_last
    say: ["[/]undo [that|it|this|the last (one|change)]", "(take|put) (that|it) back", "revert [that|it]"]
  - tool: misunderstood
    say:
      - "[no|sorry|wait] [that's|thats|that is|this is|it's|that was] not what i (meant|mean|wanted|asked [for]|said)"
      - "[no|sorry|wait] (that|this) (isn't|wasn't) what i (meant|wanted|asked [for]|said)"
      - "[no|sorry|wait] (i (didn't|didnt|did not) (mean|ask for) (that|this|it)|you misunderstood [me]|you got (it|that|me) wrong)"
  - tool: cancel
    say: ["[/]cancel", "[<oops>] [<oops>] (never mind|nevermind|nvm|scratch that)"]
  - tool: small_talk
    set: {topic: hello}
    say: ["(hi|hello|hey|good (morning|afternoon|evening)) [there|steward]"]
  - tool: small_talk
    set: {topic: thanks}
    say: ["[ok|okay|great|perfect|cool] (thanks|thank you|thx|cheers) [a lot|so much|very much|steward]"]
