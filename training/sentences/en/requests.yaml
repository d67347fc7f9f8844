# English requests for Steward's tools.
rules:
  hi: "[[[(hey|hi|ok|oh|also|btw|um|yo|hey steward|steward|quick one|oh and|actually|sorry)[,]]]]"
  please: "[[please|pls|can you|could you|can u|could you please|would you]]"
  ask: <hi> <please>
  end: "[[[please|pls|thanks|thx|, thanks|, thank you|!|.|.|🙏|ty]]]"
  sep: "|||,| -"
  T: "{title:<task>}"
  E: "{title:<event>}"
  N: "{title:<thing>}"
  W: "{time:<when>}"
  EW: "{time:<event_when>}"
  P: "{time:<period>}"
  with: "{people:(with|with|with|w/|w) <company>}"
  at: (at|at|at|@) {place:<venue>}|in {place:<room>}|on {place:(zoom|Zoom|Teams)}
  long: "{length:<length>}|{length:for (<length>|an hour|half an hour|two hours)}|\\({length:<length>}\\)"
  fields: <sep> {priority:<priority>}|<sep> {priority:<priority>}|<sep> {length:[~|takes |about ]<length>}|<sep> {priority:<priority>} <sep> {length:<length>}|<sep> {length:<length>} {priority:<priority>}|\({priority:<priority>}\)
  remind: remind me|remind me|remind me|(ping|nudge|poke|buzz|alert|notify|tell|text|message) me|remind us|rmd me|(set|add|make|create) [a] reminder|reminder|give me a (nudge|heads up|shout)
  todos: todo|todos|to do|to-do|todo list|to do list|to-do list|task list|tasks|list|list|checklist
  list: "[my|the|our] {list:<list_name>} list|[my|the|our] {list:<list_name>} list|{list:<list_name>}|(my|the) <todos>|my <todos>"
  named_list: "[my|the|our] {list:<list_name>} list|(my|the) <todos>"
  item: "{title:<groceries>}|{title:<groceries>}|<T>|<T>|{title:<belonging>}"
  cal: calendar|calendar|cal|schedule|agenda|diary
  book: schedule|schedule|book|add|set up|put|create|pencil in|block|plan|arrange|put in
  drop: delete|remove|cancel|clear|drop|get rid of|scrap|kill|erase
  shift: move|push|change|reschedule|shift|bump|postpone|switch
  NT: "{new_time:to (<moment>|<weekday>|<exact>|<date>|<near>|<hour>|next week)}|{new_time:(back|forward|up) [by] <amount>}"
  fact: |
    (my|<name>'s|the|our) (wifi password|locker code|gate code|plate number|shoe size|blood type|passport number|seat|door code|frequent flyer number|room number) is (<n><n>|B<n>|<surname><n>)
    <person> (is allergic to|likes|hates|loves|doesn't eat|prefers) <grocery>|I (parked|left the car) (on level <n>|in row <n>|at <venue>)|the (spare key|<belonging>) is in the <belonging>
    I (lent|gave) <name> (my <belonging>|$<n>0)|I had (the|my|a) <own_event> (yesterday|last week|on <date>)|<name> (lives|works) in <city>|my <trade> is <name> <surname>|I prefer (aisle seats|mornings|<grocery>)|<name>'s birthday is <date>
  more: |
    what's the (capital|population) of <city>|(tell me|write) a (joke|poem|story)|how do I (make|cook) <dish>|explain <topic>|who (won|invented) (the game|radio)|what's <n> times <n>|is <city> (nice|expensive)|(suggest|recommend) (a book|a gift|somewhere to eat)|what should I (bring|wear|say)
    what's on my (calendar|list) [<near>]|what's the weather [<day>]|(show|list) my (todos|reminders)|add <grocery> to my (shopping|grocery) list|(cancel|move) my <own_event>|am I free <day>|(draft|write) (an email|a note) to <person> for me|remind me <when> to <task>|schedule <event> <moment>|will it rain
  condition: |
    (if|unless|only if|but only if|but not if|as long as|provided|in case|except if|except when|assuming) (it rains|it's (raining|sunny|cold|nice out|a holiday)|I'm (free|busy|home|away|not in a meeting|still at work)|<name> (replies|hasn't replied|says yes|cancels|is free|can come|calls)|I haven't [done it] [yet]|the <belonging> (arrives|is ready)|there's (time|nothing else on)|I have time|the price drops|it snows|it's above <n> degrees)
  second: (. Also,|. Also|, and|and|. And|and also|, then|; also|. Oh and|. btw|. Then|, plus|?) {extra:<more>}[?]
  vague: |
    (whatever|everything|what|all|anything|the things|the stuff) (I need|I'll need|we need|is needed|you think I need) (for|to make) (<dish>|the trip|camping|that)|(the|all the|those|these) (ingredients|steps|items|suggestions|ideas|action items) [for <dish>|for that|from that recipe|you listed|above]|ingredients for <dish>|(<n>|some|a few) (healthy snacks|good books|dinner ideas|things to see in <city>)|something (healthy|nice|fun) for <day>
  judged: (least|most) (important|urgent|useful|boring) (meeting|task|event|one|thing)|(longest|shortest|easiest|hardest|pointless|optional|unimportant|overlapping|duplicate) (meeting|meetings|tasks|events)|whichever (meeting|task) (matters least|can wait|clashes)

sentences:
  reminder_create:
    count: 2300
    say: |
      <ask> <remind> <W> to <T> <end>
      <ask> <remind> to <T> <W> <end>
      <ask> <remind> to <T> <end>
      <ask> <remind> <W> <T>
      <ask> (remind me|reminder[:]) <T> <W>
      <ask> (remind me|reminder[:]) <N> <W>
      <ask> <remind> (about|of|re) [the|my] <N> [<W>] <end>
      <ask> <remind> <W> (about|re) [the|my] <N> <end>
      <W>[,] <please> remind me to <T>
      {time:<day>} remind me to <T> {time:<clock>}
      <ask> remind me {time:<day>} to <T> {time:<clock>}
      <ask> remind me <W> to <T>[,|.] {nag:<nag>}
      <ask> remind me to <T> <W>[,|.] {nag:<nag>}
      <ask> {nag:(nag me|keep reminding me|bug me|pester me|keep nagging me)} to <T> <W> [{nag:until (I do|it's done)}]
      <ask> remind me to {title:take <medicine>} {time:<staged>}
      (don't|dont|do not) (let me forget|forget) to <T> [<W>]
      (don't|dont) (let me forget|forget) [about] [the] <N> <W>
      (remember|need to remember|I must remember|make sure I remember|help me remember|can't forget|mustn't forget) to <T> [<W>]
      make sure I <T> <W>
      <T> <W>[,|.| -] remind me <end>
      <T>[,|.| -] remind me <W> <end>
      I (need|have|want) to <T> {own_time:<moment>}(.|,) <please> remind me {time:(<clock>|<amount> (before|earlier|ahead)|the (night|day) before)}[?]
      [I have] <E> {own_time:<moment>}(.|,) remind me {time:(<clock>|<amount> (before|earlier)|the (night|day) before)}
      remind me [that] I have (a|an|my) <E> <W>
      remind me <W> that {title:(<bill>|the <paper>) is due}
      remind me <W> to {title:(ask|check|see|find out) (if|whether) (<name> (replied|is free|can come)|the <belonging> is ready|it rained)}
      remind me <W> (to {title:not <own_task>}|{title:not to <own_task>})
      remind me <W> to {title:<own_task> and <own_task>}
      remind me <W> to {title:(send|type up|review|read) the (notes|minutes|photos|email) from <weekday>}
      remind me <W>[:] "{title:<task>}"
      <ask> remind {people:<company>} (to <T> <W>|<W> to <T>|about the <N> <W>)
  alarm:
    count: 160
    say: |
      <ask> (wake me|wake me up|get me up) {time:(<moment>|<series>|in <amount>)} <end>
      alarm {time:[for] (<moment>|<series>)}
      {time:<exact>} alarm [{time:<day>}]
      I (need|have) to (be up|wake up|get up) {time:<moment>}
  timer:
    count: 100
    say: |
      timer {time:[for] <amount>} [for [the] {title:(<grocery>|laundry|oven)}]
      {time:<length>} timer [for [the] {title:(<grocery>|laundry|oven)}]
      {title:(<grocery>|laundry|oven)} timer {time:<length>}
  reminder_list:
    count: 120
    say: |
      [any|my|list|show|upcoming|what] reminders [<P>][?]
      what (did I ask you|are you going|were you going) to remind me (of|about) [<P>][?]
      (did I set|do I have|is there) a reminder (to <T>|(for|about) [the] <N>)[?]
  reminder_change:
    count: 150
    say: |
      <ask> <shift> [the|my] <N> reminder <NT>
      <ask> <shift> [the|my] reminder to <T> <NT>
      rename [the|my] <N> reminder to {new_title:<task>}
  reminder_delete:
    count: 200
    say: |
      <ask> <drop> [the|my] <N> reminder <end>
      (stop reminding me|no need to remind me|you can stop reminding me|quit reminding me) (to <T>|about [the] <N>) [anymore]
      I (don't|no longer) need the <N> reminder [anymore]
      <drop> {all:all} [my] reminders {extra:(except|but|apart from|other than|but keep) [the] <thing>}
  todo_add:
    count: 1900
    say: |
      <ask> (add|add|put|stick|throw|pop|write) <item> (to|on|onto|in) <list> <end>
      <ask> (add|put) <item> (to|on) <list> <end>
      <ask> (add|put) <T> (to|on) <named_list> <sep> {time:(<due>|for <near>|<day>)} [<fields>]
      <ask> (add|put) <T> {time:<due>} (to|on) <named_list>
      <ask> (add|put) (to|on) <named_list>[:] <item>
      (todo|to do|task|to-do|new task|add task|add todo|new todo|TODO)[:|:| -] <T> [{time:(<due>|<day>|<repeat>)}] [<fields>]
      (todo|task)[:] {title:<paper>} [{time:<due>}] [<fields>]
      (todo|task)[:] {title:(type up|send|review|file|share) [the] (notes|minutes|photos|receipts|slides) from (<weekday>|yesterday|last week|<month>)} [{time:<due>}]
      <ask> (add|create|make) a [new|{priority:(high priority|urgent|low priority)}] (task|todo|to-do) (to|:|for) <T> [{time:<due>}]
      {list:<list_name>} list(:| -|:) {title:<groceries>}
      {list:(shopping|groceries|grocery|Costco|packing)}: {title:<groceries>}
      <item> (to|on|onto|goes on|should go on|needs to be on) <named_list> <end>
      (we're out of|we need|I need|running low on) {title:<grocery>}[,|.] (add|put) (it|that|some) (to|on) <named_list>
      I (need|have) to <T>[,|.] (add|put) (it|that) (to|on) <named_list>
      (update <named_list> with|I want <named_list> to include) <item>
      <ask> (include|I need|I want) <item> (on|in) <named_list>
      <ask> add {title:<groceries>}
      <ask> (add|put) (an item|something|a new item|a task|a thing|this item|item|an entry) (to|on) <named_list>
      <ask> (create|make|start) a [new] [{list:<list_name>}] list [for me]
      <ask> (create|make|start) a [new] {list:<list_name>} list with {title:<groceries>}
  todo_list:
    count: 400
    say: |
      <hi> (what's|whats|what is|what do I have|what's left|anything|what have I got) on <named_list> [{time:for <near>}][?]
      <ask> (show|show me|read|open|list|pull up|give me|read out|check|display) <named_list> <end>
      [my] {list:<list_name>} list[?]
      (what's|whats|anything|what is|what tasks are) due <P>[?]
      what (do I (need|have) to|should I|must I) (do|get done|finish) [<P>][?]
      (is|did I put|do I have|did I add) <item> on <named_list>[?]
      (what|which|how many) lists (do I have|have I made|are there)[?]
      what do (I|we) need (from|at) {list:<brand>}[?]
      (my|open|any|outstanding|remaining) (tasks|todos|to-dos|chores) [<P>][?]
  todo_done:
    count: 400
    say: |
      <ask> (mark|set) <item> [as] (done|complete|completed|finished) <end>
      <ask> (tick|check|cross) (off <item>|<item> off) [[on|from] <named_list>]
      (done|finished|completed|done with|did)[:] [the] (<T>|{title:<paper>})
      [the] ({title:<paper>}|<T>) (is done|done|is finished|✅|is complete)
  todo_change:
    count: 250
    say: |
      <ask> <shift> [the] (<T>|{title:<paper>}) (task|todo) <NT>
      <ask> make [the] (<T>|{title:<paper>}) [task] {priority:(urgent|p1|high priority|low priority)}
      <ask> (change|move|set) the (due date|deadline) (of|for|on) [the] (<T>|{title:<paper>}) <NT>
      <ask> move <item> to (my|the) {list:<list_name>} list
      <ask> rename [the] (task|todo) <T> to {new_title:<task>}
  todo_delete:
    count: 380
    say: |
      <ask> (remove|delete|take|drop|erase|scratch|get rid of) <item> (from|off|off of) <list> <end>
      <ask> <drop> [the] (task|todo) <T>
      <ask> (clear|empty|wipe|delete|erase|remove|get rid of|trash) {all:(my|the)} [{list:<list_name>}] list
      <ask> <drop> {all:(everything|all items|all)} (on|from) <named_list> [{extra:(except|but) <grocery>}]
      (I|we) (don't|no longer) need {title:<grocery>} [anymore][,] (take it off|remove it from) <named_list>
  calendar_create:
    count: 1700
    say: |
      <ask> <book> [a|an] <E> <EW> [<long>] <end>
      <ask> <book> [a] {title:<meetup>} <with> <EW> [<at>|<long>] <end>
      <ask> (schedule|set up|add|put) [a] <E> [<with>] <at> <EW>
      <ask> (schedule|set up|book) [a] {title:<meetup>} <EW> <with> [<long>]
      <ask> (schedule|set up|book) a {length:<length>} {title:<meetup>} <with> <EW>
      <ask> (schedule|set up) [a] (<E>|{title:<meetup>} <with>)
      <ask> (add|put|stick) <E> [<with>] (on|in|to) (my|the) <cal> [<EW>|{time:for <moment>}] <end>
      <ask> (add|put) <E> <EW> [<at>] (on|in|to) (my|the) <cal>
      <ask> (add|put) (to|on) my <cal>[:] <E> <EW>
      (event|new event|cal|calendar|add event)[:] <E> <EW> [<at>]
      <ask> (block|block off|block out|hold|reserve) {time:<day> <range>} for (<E>|{title:<paper>})
      <ask> (block|block off|set aside) {length:<length>} {time:<moment>} (for <E>|to <T>)
      I have [a] <E> <EW>[,|.] (add|put) (it|that) (to|on|in) my <cal>
      <ask> (create|add|make) (an|a new) event (called|named|for|titled) <E> <EW> [<at>]
      <ask> (schedule|set up) a {title:<meetup>} <with> <EW> (about|to discuss|to go over|re) [the] {title:<paper>}
      <ask> (schedule|set up|book) <E> <EW>[,] [and] {people:invite (<name>|<first_name>@example.com)}
  calendar_list:
    count: 450
    say: |
      <hi> (what's|whats|what is|what do I have|what have I got|anything|do I have anything) (on|on my <cal>|planned|scheduled|going on|coming up) <P>[?]
      (what do I have|what have I got|what am I doing|anything|am I doing anything|what's) <P>[?]
      (how's|how does|what does|how is) [my] {time:(<weekday>|tomorrow|today|next week|this week)} (look|looking|look like)[?]
      [my|show my|show] (<cal>|meetings|events|plans|appointments) [for] <P>[?]
      {time:(today|tomorrow|<weekday>)}'s (<cal>|meetings|plan)
      (when's|when is|what time is|where is|whens) (my|the|my next|our) <E> [<P>][?]
      (do I have|is there|have I got) [a] <E> <P>[?]
      when (am I (seeing|meeting)|do I (see|meet)) {people:<person>}[?]
      (what's|when's|when is) my (next|first|last) (meeting|event|appointment) [<P>][?]
      (is|are we still on for) [the] <E> {time:<moment>}?
  calendar_free:
    count: 200
    say: |
      <hi> (am I|are we) (free|busy|available) {time:(<moment>|<period>|<day> <range>)}[?]
      when am I (free|available) <P> [<long>][?]
      (any|do I have any|find|find me|show my|is there any) (free time|gaps|openings|open slots|availability|time) <P>[?]
      (find|find me|do I have|where can I fit) {length:(<length>|an hour)} [free] <P>[?]
  calendar_change:
    count: 450
    say: |
      <ask> <shift> [my|the] <E> [<with>] <NT> <end>
      <ask> <shift> {time:(<weekday>|tomorrow|today)}'s <E> <NT>
      <ask> <shift> (my|the) {time:<exact>} [<E>] <NT>
      <ask> <shift> [my|the] <E> {time:(from|on) <weekday>} <NT>
      [the|my] <E> (moved|got moved|is moved|has been moved|got pushed|was rescheduled|changed) <NT>
      [the|my] <E> is now {new_time:<moment>}
      <ask> rename [my|the] <E> to {new_title:<event>}
      <ask> (make|extend) (my|the) <E> {new_time:(<length> longer|by <length>)}
      <ask> (move|change) (my|the) <E> to {place:<room>}
      <ask> <shift> (my|the) {extra:<judged>} <NT>
  calendar_delete:
    count: 330
    say: |
      <ask> (cancel|delete|call off|remove) (my|the) <E> [<with>] [{time:<day>}] <end>
      <ask> cancel ({title:<meetup>} <with>|{time:(<weekday>|tomorrow|today)}'s <E>|my {time:<exact>})
      <ask> (take|remove|delete) [the] <E> (off|from) my <cal>
      [the|my] <E> [{time:<day>}] (is cancelled|is off|got cancelled|was canceled|is not happening)
      <ask> (clear|wipe) {all:my} (<cal>) [<P>]
      <ask> (cancel|delete) {all:(all|everything|all my)} [meetings|events] <P> [{extra:(except|but) [the] <event>}]
      <ask> (cancel|delete) (my|the) {extra:<judged>} [<P>]
  memory_save:
    count: 330
    say: |
      <ask> (remember|remember that|remember that|note that|keep in mind that|don't forget that|make a note that|save this:|note:|remember:|for future reference,|note to self:|jot down that) {title:<fact>}
      {title:<fact>}[,|.] (remember that|please remember|save that|keep that in mind)
  memory_search:
    count: 330
    say: |
      (what's|what is|whats|what was|do you remember|remind me of|remind me what's) {title:(my|<name>'s|the|our) (wifi password|locker code|gate code|plate number|shoe size|blood type|door code|room number)}[?]
      [remind me] where {title:(did I (put|leave)|I (put|left)|is) (my|the) (<belonging>|spare key)}[?]
      what (do you (know|remember)|did I (say|tell you)|have I told you) about {title:(<person>|the <belonging>|the <paper>)}[?]
      (what is {title:<person> allergic to}|where did {title:I park}|who did {title:I lend my <belonging> to}|when did {title:I [last] have (the|my) <own_event>}|where does {title:<name> (live|work)})[?]
      (search|check|look in) my (notes|memories) for <N>
  weather:
    count: 220
    say: |
      (weather|forecast|temp|rain|wx) [[in] {place:<city>}] [<P>][?]
      {place:<city>} (weather|forecast) [<P>][?]
      (do I need|should I (bring|take)) (an umbrella|a jacket|a coat|sunscreen) [<P>] [in {place:<city>}][?]
      (is it (gonna|going to)|will it) (rain|snow|be (hot|cold|sunny|windy|nice)) [in {place:<city>}] <P>[?]
  help:
    count: 90
    say: |
      <hi> (what (can|do) you do|what are you (for|able to do|good at)|how (does this|do you) work|how do I use (this|you)|what can I (say|ask|ask you)|what commands are there|show me the commands|I need help|I'm lost)[?]
      how (do|can) I (set|add|delete|cancel|change|make|snooze|see) (a reminder|a todo|an event|my reminders|a list|a repeating reminder)[?]

  # Requests with words that no tool can take.
  reminder_create todo_add:
    count: 120
    say: |
      remind me [<W>] to (buy|get) {extra:<vague>}
  reminder_create capture_reminder:
    count: 620
    say: |
      <ask> remind me <W> to <T> <second>
      <ask> remind me to <T> <W> <second>
      <ask> remind me [<W>] to <T>[,] {extra:<condition>}
      <ask> remind me to <T> <W>[,] {extra:<condition>}
      {extra:<condition>}[,] remind me to <T> [<W>]
      <T> <W>[,] {extra:<condition>}
      {extra:<more>}(?|, and|. Also| and) remind me <W> to <T>
      remind me {extra:(à|a las|um|vers|mañana a las|demain à|morgen um|alle) <hour>[h| Uhr] (de|que|zu|di|para) (partir|llamar a mamá|appeler Paul|comprar pan|einkaufen|payer le loyer|uscire|manger)}
  todo_add capture_todo:
    count: 330
    say: |
      <ask> (add|put) {extra:<vague>} (to|on) <list>
      <ask> (add|put) {extra:<vague>} (to|on) <list>
      <ask> (add|put) <item> (to|on) <named_list> (<second>|{extra:<condition>})
      todo[:] <T> <second>
  calendar_create capture_event:
    count: 360
    say: |
      <ask> [<book>] <E> <EW> <second>
      <ask> [<book>] <E> <EW>[,] {extra:<condition>}
      <ask> (schedule|book) <E> {extra:(whenever|when|sometime|wherever) (I'm free|it fits|we're both free|suits <name>|the weather is best|I have a gap)} [<P>]
      <ask> (schedule|add) [my] {title:(flight|train|trip|ferry)}[:|,] {extra:(leaves|departs|leaving|from) <city> <moment>[,] [and] (lands|arrives|arriving|gets) [in] <city> <clock> [local time|their time]}
  calendar_list weather:
    count: 130
    say: |
      what's on my <cal> <P> <second>
      what's the weather <P> <second>
