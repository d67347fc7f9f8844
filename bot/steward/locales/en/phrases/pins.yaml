terms:
  list: "[my|our|the|this] ([todo|to-do|to do] list|todos|tasks|{list:name} list) [here|(in|to) (this|the) (channel|group|chat)]"

intents:
  - tool: list_pin
    say: ["pin <list>", "/pin [{list:name}]", "keep <list> pinned"]
  - tool: list_unpin
    say: ["unpin <list>", "/unpin [{list:name}]"]
