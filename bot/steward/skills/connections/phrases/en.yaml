terms:
  service: (caldav|icloud|fastmail|nextcloud|google|outlook|ics)
  calendars: "[my|the] [connected] calendars"
  built_in: "[the|my] (built-in|builtin|built in|steward|steward's)"
  new_events: "[my|all] (new|future) (events|meetings)"

intents:
  # Whatever may hold a password has to land here, where it is kept from history and models.
  - tool: calendar_connect
    verbatim: true
    whole: words
    priority: 9
    say:
      - "/(connect|subscribe) [{rest}]"
      - "connect [to] [my|a] <service> [{rest}]"
      - "(connect|link|hook up) [to] [my|a|another] [<service>] (calendar|calendars) [{rest}]"
      - "add [my|a] <service> calendar [{rest}]"
      - "(connect|subscribe) [me] [to] [this|the] [calendar] (http|https|webcal)://{rest}"
      - "[{mistyped:word}] caldav (http|https)://{rest}"
      - "how (do|can) i (connect|link|add|sync) [my|a] [<service>] calendar[?]"
      - "webcal://{rest:word}"
      - "(http|https)://{rest:word}.ics"
      - "[http://]127.0.0.1:1/?{rest:word}"
      - "{site:word}/oauth/google?{rest:word}"

  - tool: calendar_connections
    say:
      - "/(calendars|connections)"
      - "[<show>|<whats>] <calendars>"
      - "(which|what) calendars (do i have [connected]|are connected|have i connected)"

  - tool: calendar_sync
    priority: 1
    say: ["/sync", "(sync|resync|refresh) [my|the] (calendar|calendars) [now]", "sync [now]"]

  - tool: calendar_choose
    priority: 1
    say:
      - "use [my|the] {name:short} [calendar] for <new_events>"
      - "(put|add|save|send) <new_events> (in|on|to|into) [my|the] {name:short} [calendar]"
      - "(set|change) [my|the] default calendar [to {name:short}]"
      - "(make|use) [my|the] {name:short} [calendar] [as] (my|the) default calendar"
  - tool: calendar_choose
    priority: 2
    set: {built_in: true}
    say:
      - "use <built_in> calendar [for <new_events>]"
      - "(put|add|save|keep) <new_events> (in|on|to|into) <built_in> calendar"
      - "(set|change) [my|the] default calendar to <built_in> [calendar|one]"

  - tool: calendar_disconnect
    priority: 2
    say:
      - "/disconnect [{which}]"
      - "(disconnect|unlink|unsubscribe from) [my|the] (calendar|calendars)"
      - "(disconnect|unlink|unsubscribe from) [my|the] {which:short} (calendar|calendars)"
      - "disconnect [from] {which:item}"
  - tool: calendar_disconnect
    priority: 2
    set: {which: google}
    say: ["disconnect [from] [my] google [account]"]
