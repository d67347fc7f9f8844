terms:
  accounts: "[my] (accounts|account|slack and telegram|(slack|telegram) [account])"
values:
  side: {here: here, other: (other|linked|there), slack: slack, telegram: telegram}
  what: {reminder: reminders, todo: (todos|to-dos|tasks|todo list), calendar: (calendar|agenda)}

intents:
  - tool: link_start
    say: ["/link", "link <accounts>", "link [me|this|my account] (to|with) (slack|telegram)"]
  - tool: link_claim
    say: ["/link {code:short}"]
  - tool: link_claim
    say: ["link {code:word}"]
    only: ["link {a}-{b}-{c}"]
  - tool: link_end
    say: ["[/]unlink [<accounts>]"]
  - tool: link_ring
    priority: 1
    say: ["(ring|send|deliver) (everything|[all] my reminders|me) [on|to|in] {side:side}"]
  - tool: link_ring
    say: ["ring [everything|my reminders] where (they were|it was) made"]
  - tool: link_list
    priority: 1
    say:
      - "(<show>|<whats> [on]) my {side:side} {what:what}"
      - "(<show>|<whats> [on]) my {what:what} (on|from|in) [the] {side:side} [side|account]"
