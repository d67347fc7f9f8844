terms:
  want: (i (need|want|would like)|i'd like|(can|could|may) i|let me)
  human: "[a|an] [real|live|actual] (human [being]|person|agent|operator|representative)"
  reach: >-
    ([<want> [to]] (talk|speak|chat) (to|with) (<human>|support|(someone|somebody) [real])
    |(<want> [get|have]|get me|give me) [a] [real|live] human
    |(connect|transfer|pass|hand|put) me [on|over|through] (to|with) (<human>|support))
  handoffs: (hand-offs|handoffs|hand offs|hand-off|handoff)

intents:
  - tool: handoff
    say: ["<reach>", "[a] [real] human", "/human"]
  - tool: handoff
    verbatim: true
    say: ["<reach> (about|regarding|re|because|:) {summary}", "/human {summary}"]
  - tool: handoff_desk
    say: ["(send|post|put) <handoffs> [to] (here|this (channel|group|chat))"]
  - tool: handoff_desk
    set: {stop: true}
    say: ["(stop [sending]|turn off|disable) <handoffs> [here]"]
  - tool: approval_list
    say:
      - "[<show>|<whats>] [my|the] [open|pending] approvals"
      - "(<whats>|[is] anything) waiting for [my] approval"
