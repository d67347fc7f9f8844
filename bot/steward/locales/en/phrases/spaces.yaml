terms:
  spaces: (channels|groups|spaces)
  is_in: (is|means) [the one] (in|from)

intents:
  - tool: space_list
    say: ["[<show>] my <spaces>", "(what|which) <spaces> (am i in|do (i|we) share)"]
  - tool: space_choose
    say: ["our [{name:name}] list <is_in> {space:short}"]
  - tool: space_choose
    set: {calendar: true}
    say: ["our calendar <is_in> {space:short}"]
  - tool: todo_move
    set: {whose: us}
    priority: 2
    say:
      - "move {which:item} (to|onto) our [{list:name}] list"
      - "move {which:item} (to|onto) [the] #{whose:word} [{list:name}] list"
      - "share {which:item} with (us|everyone|the (team|group|channel|family)|#{whose:word})"
  - tool: todo_move
    set: {whose: us, which: it}
    priority: 2
    say: ["(put|add) (it|that) (on|to|onto) our [{list:name}] list [instead]"]
  - tool: todo_move
    set: {own: true}
    priority: 2
    say: ["move {which:item} (to|onto) my ([own|personal|private] list|(own|personal|private) {list:name} list)"]
  - tool: calendar_list
    priority: 1
    say: ["(<show>|<whats> on) [the] #{whose:word} calendar [[for|on] {when:period}]"]
  - tool: calendar_list
    priority: -1
    say: ["(<show>|<whats> on) the {calendar:word} calendar [[for|on] {when:period}]"]
