# Requests in whole sentences, and kinds that the public sets hold too few of.
rules:
  lead: "[[(yes|yeah|ok|great|hi|hello|thanks|no|now|alright)[,|.]]] [[I need to|I want to|I'd like to|let's|can you|could you|please|can we|I need you to|go ahead and]]"
  entry: event|event|appointment|entry|calendar event|calendar entry|item
  make: create|add|make|set up|schedule|put in|set|book|plan|enter
  FW: "{time:[for|on|starting] <moment>}|{time:[for|on] <day>}|<EW>|{time:[for] <day> <range>}"
  state: (, and|and|,) {extra:(mark|show|set) (it|me|my status) (as|to) (busy|free|tentative|out of office|private)}
  wish: i'd love|i'd like|I want|I need|I could do with|can I have|give me

sentences:
  calendar_create:
    count: 1900
    say: |
      <lead> <make> [a|an|my] <E> <FW> <end>
      <lead> <make> [a|an] <E> <at> <FW>
      <lead> <make> [a|an] <E> <FW> <at>
      <lead> <make> [a|an] <E> <with> <FW> [<long>]
      <lead> <make> (a|an) [new] <entry> (called|named|titled|for|for|on|about|:) <E> [<FW>] [<at>]
      <lead> <make> (a|an) [new] <entry> <FW> (called|named|titled|for|for my|and call it) <E>
      <lead> <make> (a|an) [new] <entry> <FW> [for me] to <T>
      <lead> <make> (a|an) [new] <entry> [to my <cal>] [<FW>] <end>
      <lead> <make> (a|an) [new] <entry> [to my <cal>](.|:|,) <E>[,] <EW>[,] [<at>]
      <lead> (add|put) (something|an event) (to|on) my <cal> <FW>
      <lead> <make> [a] {length:<n>(-| )(minute|min|hour)} (<E>|{title:<meetup>}) [<with>] <FW> [<at>]
      <lead> <make> [a] <E> <FW> {length:[and] (lasting|that lasts|which will last|for) <length>}
      <lead> <make> [a] {title:<meetup>} <with> (to|about|regarding) {title:(<task>|<paper>)} <FW>
      <lead> <make> [a] <E> <FW> <state>
      (I need|I want|I'd like) (a|an) (<E>|{title:<meetup>} <with>) [scheduled|set up|booked] <FW>
      (I want to|I wanna|I'd like to|I need to|let's|can I) {title:meet} <with> <EW>
      (I have|I've got|we have|there is) (a|an) <E> <EW>[,|.] [so|please|can you] (add|put|schedule|note) (it|that|this) [(to|on|in) my <cal>] [[now|for me]]
      (put|show|mark) me (as|down as) {title:(busy|away|out of office|on leave|unavailable)} <EW>
      (mark|note|save) {time:<day>} as [my] <E>
  calendar_list:
    count: 420
    say: |
      <lead> (give me|show me|read me|get me) (a list of|all|a rundown of|the list of) {time:(<weekday>|today|tomorrow|next week)}'s (meetings|events|appointments)
      (what time|when) (does|will) [the|my] <E> (start|begin|end|finish) [<P>][?]
      (tell me|give me|show me|I need) [all] [the] (details|info|information|more) (about|on|for|of) [the|my] <E> [<P>]
      (do I have|are there|is there) (any|a) (meeting|meetings|events|appointments|plans) [scheduled|planned] (<at>|<with>) [<P>][?]
      (is there|do I have|have I got) (any|anything|something) (program|planned|on|booked|happening|scheduled) [for] <P>[?]
      [my] (weekly|daily|monthly) (plan|schedule|agenda)|[my] (next|upcoming) (meeting|event|appointment) [<with>]
      (who is|who's) (coming to|attending|invited to) [the|my] <E> [<P>][?]
  calendar_change:
    count: 160
    say: |
      <lead> (add|invite) {people:<company>} to [the|my] <E> [{time:<moment>}]
      <lead> (remove|take|drop) {people:<name>} (from|off) (the|my) {title:<meetup>} [{time:<day>}]
      <lead> (change|update|alter|edit) [the|my] <E> [event] to (repeat {new_time:<repeat>}|start {new_time:<clock>}|end {new_time:<clock>})
  reminder_create:
    count: 800
    say: |
      <lead> (add|set|make|create) [a] <N> reminder {time:[for] <when>}
      <lead> (add|set|set up|make|create) [a] reminder {time:[for] <when>} (that tells me to|telling me to|so I|saying|to remind me to) <T>
      <lead> (add|set|make|create) [a] (reminder|notification) (to <T>|(for|about|of) [the|my] <N>) [<W>]
      <lead> (set|make|create) a {time:(daily|weekly|monthly|yearly)} reminder to <T> {time:<clock>}
      <lead> (set|make|create) a (recurring|repeating) reminder (to <T>|for [my] <N>) {time:<series>}
      <wish> a (reminder|nudge|heads up|notification) (to <T>|about [the] <N>) [<W>]
      I (need|want|could use) (reminding|notifying|nudging|telling) <W> (to <T>|about [the] <N>)
      (jog|refresh) my memory (about [the] <N> <W>|<W> to <T>)
      (I said|I meant|again,|as I said,) remind me to <T> [<W>]
      remind me 2 {title:<own_task>} [<W>]
      {title:[my] <event> is} {own_time:<day>}[,|.] remind me [about it|of it] {time:<moment>}
      {title:<they> has [a] <event>} {own_time:<day>}[,|.] remind me {time:<clock>}
  timer:
    count: 160
    say: |
      <lead> (set|start|add) (a|the|my|another) timer {time:for (<amount>|a half hour|<n> seconds) [from now]} [for [the] <N>]
      <lead> (set|start|add) [a] timer (for [the] <N>|to <T>) [and set it] {time:for <amount>}
  todo_add:
    count: 220
    say: |
      (one more|another|a new) (thing|item|job|task|chore) (for|on) <named_list>(:|,| -) <item>
      <lead> (add|put) (this|an item|something) (to|on) a list
      <lead> (make|create|start) a [new] list (of|for|called) {list:<any_thing>} [for me]
  todo_list:
    count: 260
    say: |
      (talk|walk|take|run) me through [all] my (chores|tasks|todos|to-dos|jobs|errands|list)
      <lead> (bring up|pull up|send me|open|show me|tell me|recite) (my list|my lists|the [last|latest|current] list|the lists I have|all my lists|what lists I have)
      (do I have|is there|have I made) a list (of|for) {list:<any_thing>}[?]
  todo_delete:
    count: 220
    say: |
      (I want|I'd like|I need) {all:my (whole|entire)} <todos> (wiped|cleared|erased|emptied|deleted|gone)
      <lead> (delete|remove|erase|drop|cancel) (the|this|that) [{title:(last|first|second)}] (item|line|entry) [(from|on|off) <named_list>]
      <lead> (delete|remove|erase|throw away|get rid of) (my|the) list (of|for|called) {list:<any_thing>}
  capture_event:
    count: 500
    say: |
      {title:<any_thing>} <with> <EW>
      {title:<any_event>} [<at>] {time:<moment>}
      {title:<any_event> for <name>} {time:<date> <exact>}
      (I'm|I am|we're|I'll be) {title:(on vacation|on holiday|on leave|away|off|out of office|in <city>)} {time:(from <date> to <date>|<weekday> to <weekday>|<month> <day_number>-<day_number>)}
  capture_reminder:
    count: 420
    say: |
      {title:(call|text|email|ring|message|ping|phone) <person>} {time:(<moment>|at <hour>|<day>|in <amount>)}
      {title:(<grocery>|<dish>|<any_thing>)} {time:in <n> (min|mins|minutes)}
      {title:<any_task>} {time:(<moment>|<series>|at <exact>)}
  capture_todo:
    count: 520
    say: |
      [[should|should really|I really should|ought to|must|have to|gotta|need to]] {title:<any_task>}
      {title:(get|find) (a quote|an estimate|a price|a part|a box|a cover) for the <any_thing>}
      {title:(sort out|tidy|clear out|deal with|look at|sort|chase up) the <any_thing>}
      {title:(book|order|buy|reserve) <any_thing> [tickets]} {time:<due>}
      {title:<any_thing>} {time:due <deadline>} [<fields>]
  statement:
    count: 900
    say: |
      ("<request>"|“<request>”|'<request>'|> <request>)
      [the|my] <any_thing> (is|was|looks|seems|got|has been) (<verdict>|broken|late|gone|here|ready|wet|cheap) [<past>|again]
      <they> (<public_verb>ed|took|brought|lost|sold|left|made) (the|my|his|her) <any_thing> [<past>]
      (I|we) (took|brought|lost|sold|left|made|saw|had|loved) (the|my|a) <any_thing> [<past>]
      (<name>|<relative>|he|she) (has|has got|is at|is doing|starts|teaches|runs) [a|the|his|her] <any_event> <soon>
      (hope|hoping|glad|sorry|I think|I guess|I bet|I heard|apparently|turns out) [the] <event> [<day>] (goes well|is fun|is over|went ok|is sold out|was moved)
      (good luck|have fun|enjoy|congrats) (at|with|on) [the|your] <event> [<day>]
      (I'm|im|we're) out of (the office|town|time|ideas|patience|here|shape|breath|luck|energy)
