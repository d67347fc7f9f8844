# Things jotted down with no keyword, and the sentences that look like them but ask for nothing.
rules:
  must: I need to|need to|I have to|have to|gotta|I gotta|must|I should|I've got to|got to|we need to|I must|really need to|still need to
  they: <name>|<name>|<name>|<relative>|<relative>|he|she|the <trade>|the new guy|someone
  past: yesterday|last (night|week|<weekday>|month|year)|this morning|earlier|<hour> (days|weeks|hours) ago|on <weekday>|today|at <exact>|earlier today
  soon: <day>|<moment>|<near>|next week|<clock>
  verdict: great|awful|fun|so long|boring|a disaster|fine|amazing|exhausting|rough|useless|lovely|packed|brutal|really good|a mess|expensive
  request: remind me <when> to <task>|remind me to <task> <when>|add <grocery> to (my|the) list|schedule <event> <moment>|(delete|cancel) (my|the) (<event>|reminder|reminders)|set (an alarm|a reminder) for <exact>|put <event> on (my|the) calendar|clear my (calendar|list)|move <event> to <weekday>

sentences:
  capture_event:
    count: 2300
    say: |
      <E> <EW>
      <E> <EW>
      <E> <EW>
      <E><sep> <EW> <end>
      <EW>[:|,| -] <E>
      <EW> {title:<meetup>} <with>
      {time:<day>} <E> {time:<clock>}
      <E> <EW><sep> <at>
      (<E>|{title:<meetup>}) <at> <EW>
      {title:<meetup>} <with> <EW>
      (<E>|{title:<meetup>}) <with> <EW> [<at>|<long>]
      {title:<meetup>} <with> <at> <EW>
      {title:<meetup>} <EW> <with>
      <E> <EW><sep> <long>
      <hi> (I have|I've got|got|have|we have|we've got) [a|an] <E> [<with>] <EW>
      {title:(meeting|seeing|meet|visiting) <company>} [<at>] <EW>
      (I'm|we're|im) {title:(meeting|seeing|having (lunch|dinner|coffee) with) <company>} <EW>
      {title:(ooo|OOO|PTO|vacation|wfh|out of office|day off|in <city>)} {time:(<day>|<month> <day_number>-<day_number>|<weekday> to <weekday>)}
      <E> {time:<date>}
  capture_reminder:
    count: 1700
    say: |
      <T> {time:<moment>}
      <T> {time:<moment>}
      <T> {time:<day>}
      <T> {time:<series>}
      <T> {time:<series>}
      <T> {time:in <amount>}
      <T><sep> <W> <end>
      <W>[:|,] <T>
      {time:<day>} <T> {time:<clock>}
      <hi> <must> <T> {time:(<moment>|<day>)}
      {title:(<medicine>|<bill>|trash|bins|laundry|recycling|oven|parking meter|bin day|trash day)} {time:(<series>|<moment>|in <amount>)}
      <T> <W>[,] {nag:<nag>}
      {title:[<brand>] <renewable> (expires|ends|renews|runs out)} {time:(<date>|on <date>|in <amount>|<weekday>)}
  capture_todo:
    count: 1900
    say: |
      <T> {time:<due>} [<fields>]
      <T> {time:<due>}
      {title:(<paper>|<bill>)} {time:due [on|by] <deadline>} [<fields>]
      {title:(<paper>|<bill>|<public_thing>)} {time:<due>} [<fields>]
      {title:<paper>} {time:<day>} <fields>
      <T> <fields> [{time:<due>}]
      <T> {time:<day>} <fields>
      {priority:(urgent|p1|important|asap|P2)}[:] <T> [{time:<due>}]
      {title:<own_task>}
      {title:<own_task>}
      <T>
      <T> {time:(this|next) (week|weekend|month)}
      <hi> <must> <T> [{time:<due>}] [[at some point|sometime|soon|eventually]]
      [we're|we are|I'm|we ran|ran|almost|nearly] out of {title:<groceries>} [[again]]
      ([running] low on|need|we need|need more|no more|I need more|we need more|need new) {title:<groceries>}
      {title:<grocery>, <groceries>}
      [the] {title:<belonging> needs (fixing|cleaning|replacing|new batteries|a service|to be fixed)}
  dated_statement:
    count: 380
    say: |
      [the|my|our] <E> (is|is|will be|starts|is going to be) <EW>
      (I'll|I will|I'm going to|I'm gonna|I plan to) <T> {time:<soon>}
      (maybe|might|thinking about|possibly|might do|hoping to do) <E> {time:<soon>}
      (I might|maybe I'll|might|I may|I could) <T> {time:<soon>}
      <they> (invited (me|us) to|wants to do|suggested) <E> {time:<soon>}
  statement:
    count: 2700
    say: |
      <they> (has|has got|is having|is going to|will be at|is at|is hosting|goes to|is off to) [a|the|his|her] <event> <soon>
      <they> (will|is going to|has to|needs to|said he'd|said she'd|is gonna|wants to|plans to|promised to|might|should|forgot to) <task> [<soon>]
      <they> (is|will be) (flying to <city>|in <city>|away|out|off|on vacation|working from home|back|busy|late|moving|sick|out of town|visiting <person>|running a marathon|starting a new job) <soon>
      <they> (leaves|lands|works|arrives|gets back|starts school|retires|graduates|turns <n>|plays tennis|gets up|goes running) (<soon>|<repeat>)
      (they|the neighbors|my parents|the kids|<name> and <name>|the <surname>s) (are|were) (going to <city>|away|moving|having a party|getting married|at <venue>) <soon>
      [the|my|that] <event> [<past>] (was|went) <verdict>
      [the|my] <event> <past> (ran late|ran over|went well|took forever|took <amount>|got loud|made my day)
      (I|we|<they>) (had|went to|missed|enjoyed|skipped|loved|survived) [a|the] <event> <past>
      [I|we] (had|went to|missed|just got back from|just left|just finished) [the] <event> [<past>]
      [I|I already|I just|we|<they>] (called|paid|emailed|saw|met|visited|texted|ran into|talked to) <person> [<past>]
      [I|I already|we|<they>] (bought|got|ate|spilled|found|made|cooked) [some|the] (<grocery>|<dish>) [<past>]
      [I|<they>] (sent|finished|submitted|signed|read|lost|fixed|cleaned|broke) the (<paper>|<belonging>) <past>
      [I] (woke up|got up|went to bed|got home|left work|fell asleep|ate|was up) (at <exact>|at <hour>|until <exact>) [<past>|again|lol]
      [I] (slept|ran|worked|walked|waited|drove|studied) [for] (<amount>|<n> miles) [<past>]
      [I'm|im|feeling|so|I'm so|I feel|kinda] (tired|exhausted|hungry|bored|stressed|happy|sick|swamped|sleepy|excited|nervous|busy|lazy|cold) [today|this morning|tonight|this week|right now|about <weekday>|about the <event> <near>]
      (can't wait for|looking forward to|dreading|so ready for|not ready for|excited for|nervous about|wish it was) (<weekday>|the weekend|tomorrow|summer|[the] <event> [<day>])
      (see you|see ya|talk|ttyl|catch you|talk to you|cya|speak|back|good luck|have fun|enjoy) (<soon>|later|soon|in <amount>)
      (today|tomorrow|<weekday>|this week|last night|next week|<month>) (is|was|is going to be|will be|has been|looks) (<verdict>|a long day|crazy|hectic|my favorite day|another day)
      (what a|such a|long|rough|slow|great|busy|nice|crazy) (day|week|morning|night|meeting|<weekday>) [today|so far|huh]
      (happy|ugh|finally|thank god it's|it's only|it's already|I hate|I love|almost) (<weekday>|<exact>|mondays|the weekend|mornings|meetings|<month>)
      [the] (store|shop|bank|pharmacy|pool|library|gym|post office|market|museum|<brand>) (closes|opens|is open until|is closed|shuts|is busy) (<clock>|on sundays|<day>)
      (the sun sets|the sun rises|the bus comes|the game starts|the train usually leaves|the mail comes|the show airs|rush hour starts) <clock>
      (I|we) (usually|normally|always|never|used to|sometimes|often|rarely|tend to) <own_task> (<repeat>|<clock>|on sundays|in the morning)
      (traffic|the weather|the wifi|the train|work|the coffee|the line|my inbox|my back|the office) (is|was) <verdict> [<past>|today]
      (it's|it is|it was|it's been) (raining|snowing|freezing|so hot|gorgeous|windy|dark) [today|out|all day|<past>|since <exact>]
      (running|I'm|sorry I'm|gonna be|<they> is) <length> late|(on my way|omw|almost there|brb|be right back|just landed|stuck in traffic|at the <trade> now|in a meeting) [[lol]]
      no (<event>|school|work|meetings|plans) <day> [[yay|thankfully|🎉]]
      (I don't|don't|no longer|we don't|I do not) (need|have|want) to <task> [<soon>] [anymore]
      (I'm not|not|we're not) (going to|doing|making it to) [the] <event> <soon>
      (I|we) (can't|won't|couldn't|didn't) (make [the] <event>|<task>) [<soon>]
      (we have|we've got|there's|I have|we still have) (plenty of|enough|lots of|too much) <grocery>
      (<grocery>|<bill>|gas) (is|was|costs|went up to) (so expensive|$<n>|on sale|$<n>00) [now|today|this month]
      (I|<they>) (love|like|hate|miss|enjoy) (<grocery>|<topic>|<dish>|<city>)
      (don't|do not|dont|please don't|no need to|never|you don't have to|I didn't ask you to|I don't want you to|I never said|do NOT) <request>
      (don't|do not|dont|please don't|no need to|you needn't) <request>
      <they> (said|says|wrote|texted|told me|typed|asked|keeps saying)[:|,] ("<request>"|<request>|'<request>')
      (I told|I asked|I'll ask|I'll tell) (<person>|Siri|Alexa) to <request>
      (yesterday I said|I almost said|I was going to say|imagine I said|for example,|the docs say|my old app let me type) ("<request>"|<request>)
      (<they> (will|can|always|promised to)|I'll|I can) remind (me|him|her|them|<name>) to <task> [<soon>]
      (that|this|you|<name>|this song) reminds me of (<topic>|<person>|<city>)|(thanks|thank you|thx) for (the reminder|reminding me|adding that|the help) [<past>]
      my (calendar|schedule|todo list|list|week|inbox) is (<verdict>|so full|out of control|endless|empty for once) [<near>]
      (lol|haha|hmm|ugh|wow|oops|nice|cool|great|whatever|interesting|good morning|good night|hello|hey there|testing|test|asdf|oh no|yay|ok cool|good bot|love it) [[lol|😂|👍|!]]
      <fact>
  other:
    count: 1800
    say: |
      <ask> (write|draft|compose|write me|help me write|come up with|give me) (a|an) (email|invite|invitation|message|note|toast|speech|agenda|poem|haiku|apology|reminder email|announcement|excuse|text|summary) (for|about|to <person> about) [a|the|my] <event> [<soon>]
      <ask> (write|tell me|make up) (a|an) (story|joke|poem|limerick|song|essay|riddle) about <topic>
      <ask> (explain|summarize|tell me about|teach me about|define|what is|what do you think of|give me the gist of|help me understand) <topic>[?]
      <ask> (suggest|recommend|brainstorm|give me|think of|list) (a name|ideas|a gift|a theme|a restaurant|some tips|a recipe|questions|a workout|a menu) for [my|the|a] (<event>|<person>|<dish>|dog) [<soon>]
      what should I (cook|wear|bring|say|buy|make|ask|prepare|read|pack|get <name>) (for|to|at|before) [the|my] <event> [<soon>|on my calendar|on my list][?]
      how (do I|should I|can I|to|long does it take to|much does it cost to|often should I) <task>[?]
      (should I|is it ok to|is it too late to|do I really need to|why do I have to|is it worth it to|when's the best time to|would it be rude to|can I) <task> [<soon>]?
      (did|has|will|can|does|is) <they> (<task>|going to the <event>|coming|have <event>) [<soon>][?]
      (what time|when) (does|do) [the] (<brand>|store|bank|game|sun|pharmacy|show|market) (open|close|start|set|end) [<day>][?]
      (is|was|does|isn't) my (day|week|schedule|calendar|list|month|workload|<weekday>) (too (full|busy|packed|much|long)|realistic|balanced|manageable|look (healthy|sane|doable)|overloaded|reasonable)[?]
      (which|what) (of my (tasks|meetings|todos)|task|meeting) (is (most|least) important|can I skip|should I drop|is a waste of time|could be an email)[ and why][?]
      (analyze|review|critique|optimize|rethink|rate|summarize|rebalance) my (week|schedule|calendar|todo list|habits|priorities) [and (tell me what to cut|suggest changes)]
      (todo|to-do|reminder|calendar|task|schedule|weather|alarm|note) (apps|app|software|tools|templates|systems|widgets|lists|methods)[,|:| -] (which (is best|one should I use|do you like)|any (recommendations|good ones|tips)|are they (worth it|useful)|what's (good|the best)|pros and cons)[?]
      (what's|which is|recommend|compare) (the best|a good|a free) (todo|reminder|calendar|task|weather|notes) app[?]
      <ask> (translate|proofread|rewrite|shorten|fix the grammar in|rephrase)[ this][:] "(<request>|<task>|<fact>)" [(into|to) (French|Spanish|Chinese)]
      how (do you|do I|would you) say "<request>" in (French|German|Japanese)[?]
      (what (happens|would happen) if I (say|type)|what does it mean to|what if I said|is it grammatical to say) ("<request>"|<request>)[?]
      (how many (days|weeks|hours) (until|till|since) <date>|what day (is|was) <date>|what's <exact> in <city>|what time is it in <city>|is <date> a holiday|what's <n>% of <n>00|add <n> and <n>|convert <n> (miles|cups|dollars) to (km|grams|euros))[?]
      <ask> (plan|make|create|build|design|put together) (a|me a|my) (trip to <city>|workout plan|meal plan|study schedule|budget|itinerary for <city>|training plan|logo|website|playlist) [for <period>]
      <ask> (give me|find|what's) a recipe for <dish>|what can I (cook|make) with <groceries> [tonight][?]
      why (is|was|did|does) (the <event> (so long|cancelled|<soon>)|it (rain|snow) so much|my <belonging> (break|so slow))[?]
      (anyone|who's|who is|anybody|you|are you) (up for|free for|coming to|going to|want) <event> <soon>[?]
  order:
    count: 90
    say: |
      <ask> (order|get|buy) me (a pizza|<dish>|a coffee|a burger) [<soon>]
      <ask> (order|buy|get) (me|us) (<dish>|<grocery>|lunch|takeout|a new <belonging>) [from <brand>|online]
      (can you|could you|please) order (<dish>|<grocery>|takeout|some food) [for me] [from <brand>][?]
  book:
    count: 170
    say: |
      <ask> (book|reserve|get|make a reservation for) a table for <hour> [at <venue>] <soon>
      <ask> (book|find|search for|look up) (a|a cheap|a round trip|the cheapest) (flight|train|hotel|rental car) (to|in|from <city> to) <city> [<day>]
      <ask> (order|get|book|find|call|reserve) (me|us) (an uber|a taxi|a cab|a ride|a table|a flight to <city>|a hotel in <city>|tickets) [<soon>]
  contact:
    count: 90
    say: |
      (can you|could you|will you|would you) (call|email|text|pay|phone) <person> [for me] [<soon>][?]
      (text|message|email|tell) <person> (that|saying) (I'm running late|I said hi|the <event> is off|I'll be there <soon>)
  device:
    count: 50
    say: |
      <ask> (turn (on|off)|dim|start|lock|unlock) the (lights|heating|AC|tv|front door|vacuum) [<clock>]
  plan_day:
    count: 130
    say: |
      <ask> (plan|organize|organise|plan out|map out|structure|lay out|timebox|sort out) (my day|{time:(today|tomorrow|<weekday>)}|my day {time:(today|tomorrow|for tomorrow)}) [for me] <end>
      <ask> (help me plan|make a plan for|give me a plan for|let's plan) (my day|the day|{time:(today|tomorrow)})
      <ask> (fit|slot|work) my (todos|tasks) (into|around) (my day|my meetings|my calendar) [{time:(today|tomorrow)}]
      what should I (do|work on|tackle|start with) (now|next|first)[?]
  history:
    count: 240
    say: |
      what (did I|have I) (do|finish|get done|complete|tick off|accomplish|finished|done|completed) {time:(yesterday|today|this week|last week|last month|this month|on <weekday>|in <month>)}[?]
      (show|list|show me) (what I (finished|did|completed)|[my] (completed|finished|done) (tasks|todos)) [{time:(yesterday|today|this week|last week)}]
      (when did I last|when was the last time I|how long since I last) {title:<own_task>}[?]
      (did I|have I) [already] {title:(take my <medicine>|<own_task>)} {time:(today|yesterday|this morning|this week)}[?]
      how (many times|often) did I {title:<own_task>} {time:(this week|last week|this month|last month|in <month>)}[?]
  find:
    count: 150
    say: |
      <ask> (find|search for|search|look for|look up|show me) (everything|anything|all I have|my stuff|all my items|whatever I have) (about|on|with|mentioning|related to|for) [the] {title:(<thing>|<name>)}
      <ask> search [for] {title:(<paper>|<belonging>|<bill>|<name>)}
      (do I have anything|is there anything|what do I have|anything) (about|mentioning|related to) [the] {title:(<thing>|<name>)}[?]
  follow_up:
    count: 520
    say: |
      [no,|actually|ok|wait,|sorry,] (<shift> (it|that|this|them|that one) (to <moment>|to <weekday>|back <amount>)|make (it|that) (<exact>|<weekday>|urgent|<length>|weekly|shorter|longer|funnier)|(call|rename) it <event>)
      (<drop>|finish|snooze|skip|pause|undo|complete|show) (it|that|this|them|those|both|the (first|second|last|other) one|<hour>|<hour> and <hour>|number <hour>)
      (what about|how about|and|no,|I meant|actually|or|not <weekday>,|sorry I meant) (<day>|<exact>|<moment>)[?]
      <moment>|<day>|in <amount>|<series>|<range>
      (yes|yeah|yep|no|nope|sure|ok|never mind|nvm|cancel|stop|done|did it|not now|later|go ahead|confirm|the second|both|neither|all of them|undo|<n> more minutes|snooze <amount>) [please|thanks]
      (add|put) (it|that|them|this) (to|on) (my|the) (calendar|list|<list_name> list)
      [also] remind me (about|of) (it|that|this) [<when>]|remind me again <when>|also remind me <amount> before
      (when|where|what time) is (it|that)[?]
  command:
    count: 520
    say: |
      (I'm|I am|im) in <city> [now|this week]|(set|change) my (time zone|timezone|location|city|home) to <city>|I (live in|moved to) <city>
      (use|switch to) (24-hour time|12 hour time|celsius|fahrenheit|Chinese|English|metric)|(call me|my name is) <name>|(show|open|change) [my] (settings|preferences|usage|routines|approvals|connected calendars|lessons)
      (send|give) me (a|my) [daily|morning|weekly] (briefing|summary|digest|agenda|weather) <series>|(stop|cancel|pause|move) (my|the) [morning|daily] (briefing|digest)|brief me
      (connect|disconnect|sync|link|import|export|unlink) [my] (google calendar|calendar|iCloud|outlook|telegram|slack|account|data|todos|contacts)
      (delete|erase) my (account|data|history)|forget (everything|that <fact>|what I said about <person>|my <belonging>)
      my (working|work|office|quiet) hours are <range>|(no|don't send) (reminders|notifications) (after|before) <exact>|(morning|evening) means <exact>
      (alert|warn|remind|notify|ping) me <amount> before (every|each|all|all my|my) (meeting|meetings|events|event)
      (assign|give|delegate) (<task>|the <paper>) to [@]<name> [<due>]|(ask|tell) @<name> to <task> [<due>]|@<name> [please] <task> [<due>]
      find (a time|a slot|<length>) (for|with) @<name> [and @<name>] <period>|when (is|are) @<name> [and @<name>] free [<period>]
      (share|unshare) (my|the) (<list_name> list|calendar) with [@]<name>|(invite|add|remove) @<name> [to the household|as admin]|make @<name> an admin
      weekly review|review my week|(import|paste) (my|these) (todos|tasks) from (Todoist|a file)
      (summarize|summarise|recap) this (thread|channel)|(pause|resume|mute|unpause) [all] my reminders [until <weekday>]|(save|run) (this as|my) [<list_name>] routine|how much have I (spent|used)
