terms:
  person: (@{who:short}|{who:item})
  audit: (/audit|[<show>] [the] audit (trail|log))
values:
  role: {admin: (admin|administrator), member: member, guest: guest}

intents:
  - tool: people_list
    say: ["/(people|users|members)", "<show> [all] [the] (people|users|members)", "who (has access|can use you)", "(who's|who is) (in|on) (the|our) team"]
  - tool: person_change
    say: ["(make|set) <person> [as|to] [a|an] {role:role}", "(promote|demote) <person> to {role:role}"]
  - tool: person_remove
    say:
      - "(remove|suspend|deactivate|ban) [the] [user] @{who:short}"
      - "(remove [the] user|suspend|deactivate) {who:item}"
      - "(revoke|remove) access (for|from) <person>"
    unless: ["{a} (from|off) [my|our|the] {b} list", "{a} from (my|our|the) {b}"]
  - tool: person_restore
    say: ["(restore|reactivate|unban) [access for] <person>", "let <person> back in"]
  - tool: audit_list
    say: ["<audit> [[for|of] {who:short}]"]
