# The vocabulary of the English templates. training/grammar.py explains the notation.
rules:
  first_name: |
    Aaron|Abby|Adam|Aisha|Alex|Ali|Amy|Ana|Andre|Anika|Arjun|Ava|Ben|Beth|Bo|Carlos|Cara|Chen|Chloe|Chris|Dan|Dana|Dev|Diego|Eli|Ella|Emma|Eric|Eva|Farah|Finn|Gabe|Grace|Greg|Hana|Hugo|Ian|Ines|Ivy|Jack|Jake|Jen|Jess|Jin|Jo|Jon|Jose|Kai|Kate|Ken|Kim|Lara|Lee|Lena|Liam|Lily|Lou|Luca|Marco|Maria|Matt|Max|Maya|Meg|Mei|Mia|Mike|Nadia|Nick|Nina|Noah|Nora|Olga|Omar|Owen|Pat|Paul|Pete|Raj|Ravi|Rita|Rob|Rosa|Ruth|Ryan|Sam|Sara|Sean|Sofia|Tara|Ted|Theo|Tina|Tom|Uma|Val|Vic|Wei|Will|Yuki|Zara|Zoe
  name: <first_name>|<first_name>|<public_name>
  surname: Adams|Baker|Cho|Diaz|Evans|Fischer|Gupta|Hall|Ito|Jones|Khan|Lopez|Miller|Nguyen|Okafor|Patel|Quinn|Rossi|Singh|Tanaka|Walsh|Young
  relative: mom|mum|dad|grandma|grandpa|nana|my sister|my brother|my wife|my husband|my son|my daughter|my boss|my roommate|my cousin|my neighbor|aunt <name>|uncle <name>|my partner|my friend|my manager
  trade: plumber|electrician|landlord|vet|dentist|doctor|accountant|lawyer|contractor|bank|pharmacy|school|mechanic|cleaner|sitter|recruiter|realtor|insurance company|client|vendor|tutor|roofer|gardener|airline|hotel|clinic|daycare|council|gas company|movers|painter|caterer
  person: <name>|<name>|<name>|<relative>|(Dr|Dr.|Mr|Mrs.|Ms|coach) <surname>|[the] <trade>
  company: <person>|<name>|<name> (and|&) <name>|<name>, <name> and <name>|the (team|kids|board|girls|guys|in-laws|neighbors|interns)|<department>|the <surname>s
  department: design|legal|finance|sales|marketing|HR|ops|support|eng|product|infra|security|QA|data|platform|IT|procurement
  brand: Acme|Costco|Netflix|Amazon|Verizon|Comcast|Spotify|IKEA|Target|Stripe|AWS|Figma|Hulu|Visa|Amex|Geico|Adobe|Globex|Tesco|Zoom|Airbnb|Salesforce
  city: Austin|Berlin|Chicago|Dublin|LA|London|Madrid|Miami|NYC|Osaka|Paris|Portland|Rome|Seattle|SF|Sydney|Tokyo|Toronto|<public_city>|<public_city>|<public_city>
  venue: |
    <name>'s|<surname>'s|the (office|library|park|gym|clinic|school|pub|cafe|club|church|community center|studio|rink|pool|airport|hospital)|Starbucks|Nobu|city hall|HQ|<public_place>|<public_place>|Cafe <name>|<n> (Oak|Main|Elm|High|Mill) (St|Street|Ave|Road)
  room: room <n>[B|A]|conference room (A|B|C|<n>)|the (boardroom|lobby|kitchen|big room|main hall)|building <n>|<city>
  grocery: |
    milk|oat milk|eggs|bread|butter|coffee|coffee beans|coffee filters|tea|rice|pasta|flour|sugar|salt|olive oil|bananas|apples|lemons|onions|garlic|tomatoes|spinach|carrots|avocados|chicken|salmon|tofu|cheese|yogurt|cereal|oatmeal|peanut butter|jam|honey|ketchup|soy sauce|juice|beer|wine|sparkling water|ice cream|tortillas|black beans|cat food|dog food|cat litter|diapers|wipes|formula|toilet paper|paper towels|trash bags|bin liners|foil|sponges|detergent|bleach|shampoo|conditioner|toothpaste|floss|deodorant|razors|sunscreen|hand soap|batteries|AA batteries|light bulbs|printer ink|printer paper|stamps|envelopes|tape|ibuprofen|band-aids|vitamins|contact solution|tissues|dishwasher tabs|charcoal|candles|2% milk|a dozen eggs|2 lbs ground beef|3 limes|half and half|mac and cheese
  groceries: <grocery>|<grocery>|<any_thing>|<grocery> and <grocery>|<grocery>, <grocery>[,] and <grocery>|<grocery>, <grocery>, <grocery>
  belonging: |
    car|bike|laptop|phone|printer|router|fridge|freezer|oven|dishwasher|dryer|sink|faucet|toilet|shower|garage|garage door|fence|gate|gutters|roof|shed|attic|basement|porch|deck|windows|closet|couch|rug|curtains|mattress|smoke alarm|water filter|furnace filter|air filter|boiler|thermostat|fish tank|litter box|stroller|car seat|tires|brakes|headphones|camera|suitcase|tent|grill|lawn mower|doorbell|desk|bookshelf|glasses|watch|keys|charger|umbrella|passport|jacket|boots
  document: |
    report|deck|slides|budget|proposal|contract|invoice|invoices|roadmap|spec|design doc|PR|release notes|newsletter|blog post|essay|thesis draft|lab report|homework|problem set|grant application|abstract|cover letter|resume|timesheet|expenses|expense report|taxes|tax return|permission slip|visa application|lease|insurance claim|self review|peer feedback|OKRs|forecast|agenda|minutes|postmortem|onboarding doc|RFP|quote|estimate|manuscript|mockups|wireframes|survey|press release|board update|status update|W-2|FAFSA|enrollment form|registration|NDA|SOW|purchase order|test plan|changelog|chapter <n>|assignment <n>|book report|science project|grades|application
  paper: <document>|<document>|(Q1|Q2|Q3|Q4|final|draft|new|annual|<department>|<brand>|history|bio|math|client) <document>
  bill: rent|mortgage|water bill|electric bill|gas bill|phone bill|internet bill|credit card|car payment|car insurance|tuition|council tax|property tax|HOA fee|parking ticket|daycare|student loan|gym membership|<brand> bill|dues|quarterly taxes|payroll|library books|deposit
  renewable: passport|license|car registration|lease|domain|prescription|visa|insurance|library books|parking permit|SSL cert|membership|<brand> subscription|warranty|free trial
  medicine: meds|pills|vitamins|vitamin D|antibiotics|insulin|iron|allergy pill|eye drops|inhaler|metformin|melatonin|fish oil|blood pressure pill|magnesium|creatine|ibuprofen 400mg|2 tablets
  the: "[the|the|my]"
  own_task: |
    (call|ring|phone|text|email|ping|message|chase|thank|visit|pay|invite|ask|nudge) <person>
    (call|email|text|ask|ping) <person> (about|re|re:) <the> (<paper>|<belonging>|<bill>|<own_event>)
    (call|text|pay) <person> back|(follow up|check in|touch base) with <person>|(reply|respond|get back|write back) to <person>
    (buy|get|grab|pick up|order|restock) [more|some|new] <grocery>
    (buy|get|order|wrap|mail|find) [a] (gift|present|card|cake|flowers|birthday card|tickets) [for <person>]
    (fix|clean|wash|replace|check|sell|return|charge|move|paint|clear out|measure|empty|pack|bring|find|lock|unplug|service|donate|defrost|descale) <the> <belonging>
    (finish|send|submit|review|draft|write|update|sign|print|file|proofread|prep|read|upload|scan|approve|share|outline|edit|start|finalize|turn in|hand in|work on|go over|merge) <the> <paper>
    (finish|send|submit|review|sign|print|file|prep|upload|scan|approve) <the> <paper> (to|for) <person>
    send <name> the <paper>|pay <the> <bill>|pay <bill>|pay <name> $<n>0|renew <the> <renewable>|cancel (<brand>|free trial|<brand> trial|<brand> subscription|gym membership)
    (take|take|refill|reorder) [my] <medicine>|give (<name>|the dog|the cat) (<medicine>|a bath|flea meds)
    (pick up|drop off|collect|get|fetch) (<name>|[the] kids|[the] dry cleaning|[the] parcel|[the] package|prescription|[the] cake|[the] car) [from school|at daycare|from practice|at the station|from the airport]
    (water|repot|feed|prune) [the] (plants|tomatoes|garden|roses|orchid|herbs)|(feed|walk|brush) [the] (dog|cat|puppy|fish|chickens|sourdough)
    (take out|put out|bring in) [the] (trash|bins|recycling|garbage|compost)|(trash|bins|recycling) out|(do|fold|switch|hang|move|start) [the] laundry
    take [the] (chicken|bread|pizza|laundry|cake|meat) out [of the oven|of the freezer]|(check|turn off|preheat) [the] (oven|stove|rice|sprinklers|slow cooker)|leave for (the airport|school|work|the station|<own_event>)
    stretch|meditate|journal|drink water|stand up|floss|weigh in|go to bed|work out|vacuum|mow the lawn|meal prep|log hours|clock out|practice (piano|Spanish|guitar)|study for (the exam|finals|chem)|run 5k|read 20 pages|back up (photos|laptop|the db)|change the sheets|check blood pressure|get gas|get cash
    book (<own_event>|flights|hotel|a sitter|rental car|movers)|(rsvp|sign up|register|prep|prepare|pack) for [the] <own_event>|(look into|research|compare) (<belonging> prices|summer camps|insurance|flights|preschools)
    (deploy|ship|test|debug|roll back|migrate|refactor|rotate|restart|release|patch) [the] (hotfix|API keys|staging|login bug|v2|database|build|server|dashboard|flaky test|certs)|transfer (money|$<n>00) to savings|wish <person> (happy birthday|luck)|vote|tell <person> about [the] <own_event>
  any_task: <public_verb> [the|the|my|a|<name>'s] <any_thing> [[for <name>|for the <public_noun>]]
  any_thing: <public_noun>|<public_noun> <public_noun>
  task: <own_task>|<own_task>|<public_task>|<public_task>|<any_task>
  own_event: |
    (dentist|doctor|vet|physio|therapy|chiro|derm|eye doctor|optometrist|orthodontist|pediatrician|GP|ENT|acupuncture|massage|nails|barber|hair|DMV|bank|passport|visa|tax|obgyn|cardiology) [appt|appointment|appt|visit]
    checkup|blood test|bloodwork|MRI|ultrasound|flu shot|eye exam|physical|teeth cleaning|root canal|surgery|mammogram|manicure|facial|car service|MOT|smog check|tire rotation|car inspection|home inspection|open house|apartment viewing|closing|jury duty|court date|driving test
    (soccer|football|swim|ballet|karate|guitar|violin|tennis|hockey|choir|band|dance|gymnastics|chess|art|pottery|Spanish|French|driving|spin|cooking|baseball|basketball|volleyball|rugby|math|judo) (practice|class|lesson|game|club|tryouts|tournament|lessons|match)
    pilates|gym|crossfit|climbing|pickleball|golf|squash|poker|bowling|karaoke|trivia|run club|book club|church|bible study|volunteering|tutoring|scouts|daycare pickup|school pickup|school run|carpool|swimming|long run|hike|5k|d&d|padel
    (team|<department>|<brand>|project|sprint|design|board|staff|client|roadmap|launch|sales|Q2|Q3|hiring|vendor|investor|PTA|HOA|code|perf|security) (meeting|sync|review|call|standup|kickoff|planning|demo|retro|check-in|workshop|offsite|lunch|training|presentation|debrief)
    standup|retro|all hands|all-hands|town hall|1:1|1-1|one on one|interview|phone screen|onboarding|webinar|office hours|focus time|deep work|demo day|hackathon|lecture|seminar|midterm|final exam|chem lab|thesis defense|night shift|on call|conference|keynote|podcast recording|photo shoot
    <name>'s (birthday|bday|party|birthday party|wedding|recital|graduation|baby shower|game|play|farewell|housewarming|checkup|concert|sleepover|swim meet|leaving drinks)|(mom|dad|grandma)'s (birthday|surgery|appointment|bday)|<name> (dentist|soccer|vet|piano|playdate|swim|1:1|interview)
    (date|movie|game|trivia|pizza|parents|quiz|girls) night|brunch|bbq|potluck|picnic|happy hour|anniversary|anniversary dinner|family dinner|concert|theater|movie|comedy show|museum|farmers market|school play|science fair|field trip|bake sale|parent teacher conference|parents evening|funeral|wedding|reunion|camping trip|rehearsal|fundraiser|picture day
    (flight|train|bus|ferry|drive|trip|flying) to <city>|flight (home|back|UA<n>2|BA<n>7)|(plumber|electrician|cleaner|movers|cable guy|contractor|sitter|exterminator|handyman|locksmith) [coming|visit]|(couch|grocery|fridge|furniture) delivery|(boiler|AC|furnace) (service|repair)|dog grooming
  meetup: lunch|dinner|coffee|drinks|breakfast|brunch|call|meeting|mtg|sync|1:1|chat|catch up|catch-up|zoom|interview|tennis|walk|run|beers|playdate|review|check-in|video call|appointment|session
  event: <own_event>|<own_event>|<own_event>|<own_event> for <name>|<public_event>|<public_event>|<meetup>|<any_event>|<any_event>
  any_event: <any_thing> (review|meeting|class|tasting|fitting|session|planning|workshop|tour|pickup|check|party|night|appointment|viewing|quiz|day|install|show|fair)|<any_thing>
  thing: <event>|<paper>|<bill>|<public_thing>|<belonging>|<medicine>|<any_thing>
  list_name: shopping|grocery|groceries|work|home|packing|reading|Costco|hardware|errands|wish|gift|house|school|travel|chores|weekend|books|movies|garden|party|personal|wedding|camping|pharmacy|bucket|ideas|<brand>
  topic: |
    photosynthesis|inflation|black holes|the French revolution|machine learning|compound interest|sourdough|climate change|the offside rule|recursion|index funds|jazz|time zones|the stock market|Kubernetes|meditation|time management|the Mayan calendar|daylight saving time|GTD|procrastination|remote work|autumn|the sea|cats|Mondays|<public_thing>|<event>
  dish: risotto|tacos|curry|a birthday cake|chili|pad thai|ramen|banana bread|a roast|paella|soup|brownies|sushi|pizza|a salad|dumplings
  n: 1|2|3|4|5|6|7|8|9|10|12|14|15|20|25|30|42

  hour: 1|2|3|4|5|6|7|8|9|10|11|12
  minute: "00|30|30|15|45|10|20|05|40|50|25|55"
  half: am|pm|pm|am|pm| am| pm| AM| PM|a|p| p.m.| a.m.
  exact: <hour><half>|<hour><half>|<hour>:<minute><half>|<hour>:<minute>|(13|14|15|16|17|18|19|20|21|08|09):<minute>|noon|<hour>.<minute><half>|<hour><minute>(am|pm)
  clock: <exact>|<exact>|at <exact>|at <exact>|at <hour>|at <hour>|@ <exact>|@<hour>|around <hour>|at (half past|quarter to) <hour>|at (two|three|five|six|seven|eight|nine|ten) [thirty|o'clock]|at <hour> in the (morning|evening)|<exact> (ET|PT|EST|CET|UTC|London time)|at midnight
  range: "[from] <hour>(-| - | to |–)<exact>|[from] <exact>(-| to | until | till )<exact>|<hour>-<hour>|from <hour> to <hour>|between <hour> and <exact>"
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|mon|tue|tues|wed|weds|thu|thur|thurs|fri|sat|sun|Mon|Fri|Sat
  month: jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|January|February|March|April|May|June|July|August|September|October|November|December|march|april|june|Mar|Apr
  day_number: 1|2|3|4|5|6|8|9|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|29|30
  nth: 1st|2nd|3rd|4th|5th|7th|10th|12th|15th|18th|20th|21st|22nd|23rd|25th|28th|30th|31st|first
  date: <month> <day_number>|<month> <day_number>|<month> <nth>|<day_number> <month>|[the] <nth> [of] <month>|the <nth>|<hour>/<day_number>|<hour>/<day_number>[/27|/2027]|2027-0(3|4|6)-(12|19|25)|<weekday> <month> <day_number>|<weekday> the <nth>|<weekday> <hour>/<day_number>
  near: tomorrow|tomorrow|tomorrow|today|tonight|tmrw|tmr|tmw|tomorow|2moro|tonite|this (morning|afternoon|evening|weekend)|[the] day after tomorrow
  part: morning|afternoon|evening|night|am|pm|lunchtime|eve
  day: <near>|<near>|<weekday>|<weekday>|on <weekday>|(next|this) <weekday>|<date>|<date>|on <date>|(<weekday>|tomorrow|tmrw) <part>|[[a week from]] [this] <weekday>|<weekday> next week
  period: <day>|<day>|<near>|(this|next) (week|month|weekend)|in <month>|the rest of the (day|week)
  amount: <n> (min|mins|minutes|minutes|hours|hrs|days|weeks)|<n>(m|min|h)|an hour|half an hour|a week|(two|three|ten|twenty) (minutes|hours|days|weeks)|a couple of (hours|days)|6 months
  repeat: |
    every (day|morning|night|evening|weekday|week|month|year|weekend|hour)|daily|weekly|monthly|nightly|weekdays|on weekdays|every <weekday>|every <weekday>|every other (<weekday>|day|week)|every <weekday> (and|&) <weekday>|(mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)|(mon/wed/fri|tue/thu|mon-fri|MWF|tuesdays and thursdays)
    every <hour> (hours|days|weeks|months)|[on] the <nth> of (every|each|the) month|every month on the <nth>|monthly on the <nth>|every <nth>|[every] (first|last|second) <weekday> of (the|every|each) month|twice a day|each (morning|<weekday>)|every year on <date>|last day of (the|every) month
  moment: <day> <clock>|<day> <clock>|<day> <clock>|<clock> <day>|<clock>|<weekday> <hour>|<day>, <clock>
  series: <repeat>|<repeat> <clock>|<repeat> <clock>|<clock> <repeat>|<repeat> <clock> (until <date>|for <hour> (days|weeks)|starting <day>|except <weekday>)|<repeat> at <exact> and <exact>
  staged: <clock> [and <exact>] for <hour> days[,] then <clock> for <hour> (days|weeks)
  when: <moment>|<moment>|<moment>|<day>|<day>|in <amount>|(in <amount>|<amount> from now)|<series>|<series>|<public_time>
  event_when: <moment>|<moment>|<moment>|<moment>|<day> <range>|<day>|<series>|<repeat> <range>|<month> <day_number>(-| to )<day_number>|<day> all day|[on] <month> <day_number>, <day_number> and <day_number> <clock>|<range> <day>
  deadline: <weekday>|<weekday>|<date>|<date>|<near>|eod|EOD|eow|end of (day|week|month|the week|the month)|next (week|<weekday>)|<exact>|<weekday> <exact>|<date> <exact>|<weekday> eod
  due: (by|by|due|due|due by|before|due on|deadline) <deadline>
  length: (15|20|30|45|60|90)(min|m| min| mins| minutes)|(1|2|3|1.5)(h|hr| hr| hours| hrs)|1h30
  priority: p1|p1|p2|p3|P1|P2|urgent|asap|ASAP|(high|low|top) priority|important|no rush|priority (high|low)|it's urgent|not urgent|high prio
  nag: |
    [and] keep (reminding|nagging|bugging|pinging|asking) me [every <amount>] [(until|till) (I do|I do it|it's done|I confirm|I say done|done)]
    [and] (nag|bug|pester) me [every <amount>] [(until|till) (I do|it's done|done|I've done it)]
    [and] don't (stop|let up) until I (do|do it|confirm)|[and] repeat until (done|I confirm)|until I mark it done|[and] be persistent
