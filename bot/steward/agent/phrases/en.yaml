intents:
  - tool: undo_last
    say: ["[/]undo [that|it|this|the last (one|change)]", "(take|put) (that|it) back", "revert [that|it]"]
  - tool: cancel
    say: ["/cancel", "(never mind|nevermind|nvm)"]
  - tool: small_talk
    set: {topic: hello}
    say: ["(hi|hello|hey|good (morning|afternoon|evening)) [there|steward]"]
  - tool: small_talk
    set: {topic: thanks}
    say: ["[ok|okay|great|perfect|cool] (thanks|thank you|thx|cheers) [a lot|so much|very much|steward]"]
