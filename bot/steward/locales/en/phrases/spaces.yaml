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
