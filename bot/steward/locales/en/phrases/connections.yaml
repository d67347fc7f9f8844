terms:
  caldav: (caldav|icloud|apple|fastmail|nextcloud)
  outlook: (outlook|microsoft [365]|office 365|office365|o365|m365|exchange|hotmail)
  service: (<caldav>|google|gmail|<outlook>|ics)
  connect: (connect|link|hook up|add|import|sync with) [to] [my|a|an|another]
  address: (http|https|webcal)://{rest}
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
      - "connect [to] [my|a] (caldav|icloud|fastmail|nextcloud) [{rest}]"
      - "[how (do|can) i] <connect> (google|gmail) [calendar|account][.|?|!]"
      - "(connect|subscribe|<connect> [<service>] calendar|<connect> <service>) [me] [to|at] [this|the] [calendar] <address>"
      - "[{mistyped:word}] caldav <address>"
      - "(http|https)://[{site:word}](caldav|dav){rest}"
      - "webcal://{rest:word}"
      - "(http|https)://{rest:word}.ics"
      - "[http://](127.0.0.1|localhost):1[/]?{rest:word}"
      - "{site:word}/oauth/(google|outlook)?{rest:word}"
      - "[my] (caldav|icloud|fastmail|nextcloud|calendar) [app] password (is|:) {rest}"
      - "(here's|here is|this is|use|my|add|import|sync) [{lead:short}] calendar [{link:short}] ((http|https)://{rest:word}.ics|webcal://{rest:word})"

  # A user name and password that follow the instructions, in a message of their own.
  - tool: calendar_connect
    verbatim: true
    whole: words
    priority: -9
    after: [calendar_connect_how]
    say: ["{login:login}"]

  - tool: calendar_connect_how
    whole: words
    priority: 10
    say:
      - "/(connect|subscribe) [<caldav>|<outlook>|ics]"
      - "connect [to] [my] (<caldav>|<outlook>) [account]"
      - "[how (do|can) i] <connect> [<caldav>|<outlook>|ics] (calendar|calendars)"

  - tool: calendar_connections
    say:
      - "/(calendars|connections)"
      - "[<show>|<whats>] <calendars>"
      - "(which|what) calendars (do i have [connected]|are connected|have i connected)"
      - "(is|are) my (calendar|calendars) (synced|connected|in sync|up to date)"

  - tool: calendar_sync
    priority: 1
    say: ["/sync", "(sync|resync|refresh) [my|the] (calendar|calendars) [now]", "sync [now]"]

  - tool: calendar_choose
    priority: 1
    say:
      - "use [my|the] {name:short} [calendar] for <new_events>"
      - "(put|add|save|send) <new_events> (in|on|to|into) [my|the] {name:short} [calendar]"
      - "use [my|the] {name:short} calendar [by default|from now on]"
      - "(set|change) [my|the] default calendar [to {name:short}]"
      - "(make|use) [my|the] {name:short} [calendar] [as] (my|the) default calendar"
  - tool: calendar_choose
    priority: 2
    set: {built_in: true}
    say:
      - "use <built_in> calendar [for <new_events>]"
      - "(put|add|save|keep) <new_events> (in|on|to|into) <built_in> calendar"
      - "(set|change) [my|the] default calendar to <built_in> [calendar|one]"

  - tool: calendar_count
    priority: 2
    say:
      - "(count|include) [my|the] {name:short}['s] calendar [as (busy|my time|mine)]"
      - "count [my|the] {name:short} [calendar] as (busy|my time|mine)"
      - "(which|what) calendars count"
  - tool: calendar_count
    priority: 3
    set: {counts: false}
    say:
      - "(don't count|do not count|stop counting|ignore|exclude) [my|the] {name:short}['s] calendar [as (busy|my time|mine)]"
      - "(don't count|do not count|stop counting) [my|the] {name:short} as (busy|my time|mine)"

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
  - tool: calendar_disconnect
    priority: 2
    set: {which: outlook}
    say: ["disconnect [from] [my] <outlook> [account]"]
