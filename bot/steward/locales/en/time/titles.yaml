# The words that show where a time ends and a title begins.

# Dropped from the edges of a title.
pause: |
  ,|;|.|please|pls|plz
connector: |
  to|about|abt|that|of|re|re:|regarding|:|-|--|,|;|for
  that? i need|have|want|got|ought to
  that? i must|should|gotta
  not_to_forget_to|to_remember_to|about_the_fact_that|:_to
before_time: |
  ,|for|on|please|pls|again|and|also
after_title: |
  .|!|?|,|;|please|pls|plz|thanks|thank_you|thx
before_cut: |
  ,|;|-|:|(|is|are|for|please|and|repeat|repeating|repeated

# A time after one of these, or before a possessive, is part of the title.
owner: |
  the|a|an|my|our|your|his|her|their|about|of|re|regarding|since|called|named|to|from
purpose: |
  for
possessive: |
  ~' ~s
# After these, a time may be that of the thing talked about and not of the reminder.
topic: |
  about|regarding|for|that|re|whether|why|if|is|are|will|i'm|we're|it's
# Once the reminder has a time of its own, a time straight after these is another thing's.
happens: |
  is|are|was|were|be|starts|started|begins|ends|ended|opens|closes|leaves|lands|arrives|runs|ran|expires|is_due|are_due
plans: |
  book|reserve|schedule|reschedule|rebook|arrange|table|tickets|reservation|prepare|prep|pack
  cancel|confirm|postpone|rsvp

# A time in the middle of a title counts if it starts or is followed like this.
preposition: |
  at|@|on|in|by|every|each|next|this|until|starting|between
after_time: |
  ,|;|.|:|-|(|)|about|to|and|at|in|on|with|if|because|so|for|before|after|when|re|regarding|that|or|unless|please

# Next to a time, these change it in a way that the grammar has not understood.
qualifies_next: |
  before|after|until|till|every|each|other|last|next|or|except|not|past|than|around|between|within|following|alternate
  ever|very|nest|net|mext|nex
  <ordinal>
  <unit>
qualifies_day: |
  early|late|mid
  <round_dotted>
qualifies_last: |
  before|after|until|till|every|except|or|unless|if|when|whenever|once|ish|excluding|starting|but_not
  not <part>
  ,? not <number>
  of the <ordinal>
  ,? or|unless|except|but_not
  at|on|in|by <number>
  at dawn|dusk|sunrise|sunset|bedtime|breakfast|dinner|dinnertime|teatime|supper
unfinished: |
  <number>
  at|on|in|by|from|next|last|this|early|late|around|during|between|week|weeks|past|first
# With no pause after it, a time that ends like this may have taken the title's first word.
maybe_title: |
  <number> to? <digits>
  <number> daily|weekly|monthly|quarterly|yearly
  <half> daily|weekly|monthly|quarterly|yearly
# A time does not end inside one of these.
quantity: |
  <digits> -? <minute_word>
  <digits> -? <hour_word>
another_time: |
  and again|also|then?
maybe_quantity: |
  by <number>
  at <number:13..24>
stray: |
  unless it's|its|it_is? a|the? <part>
  every so_often|now_and_then|now_and_again|once_in_a_while
  at <digits> ~: ~<digits>
  <digits:0..23> ~; ~<two_digits>
  , <duration> before|early|earlier
  again in|at <number>
  <second_thought> ,? <number>
  <second_thought> ,? <part>
second_thought: |
  no_wait|wait_no|no,_wait|i_mean|,_actually|,_no|,_sorry|make_that|make_it
# One word between a time and "to" is a part of the time that was not understood, or one of these.
infinitive: |
  to
takes_to: |
  go|talk|speak|reply|respond|write|listen|drive|walk|run|head|get|return|come|fly|move|switch|upgrade|subscribe|apologise|apologize|submit|post|send|report|log|try|remember|need|have|got|time|not|how|what|where|back|cycle|bike|travel|call|add|push|deploy
# With no time said first, the time in a title with these is another thing's.
relative_timing: |
  <duration> before|after|ahead_of|prior_to
  the? <unit> before|after
  the night|evening|morning before|after
takes_at: |
  look|looking|looked
  <happens>
# With no time of day said, these name one that Steward cannot know.
routine: |
  after|before breakfast|lunch|dinner|work|school|class|bed|bedtime
own_timing: |
  <routine>
  when|after|before|once|as_soon_as i|we
  at <packed_clock_3>
  at|before|after <number:1..12>
  before|after <clock>
# The same for a day.
own_day: |
  on my|your|his|her|our|their|the? birthday|anniversary|payday|pay_day|day_off
  in the? spring|summer|autumn|fall|winter
# A course whose next stage was not understood.
stage: |
  for <amount> day|days|week|weeks ,|;? and? then
written_date: |
  <month_and_day>

# What is done at certain hours settles "at 6", unless it is only being planned or talked about.
# With no day said, a time at most `soon` hours ahead is left as it is.
habit: |
  wake|waking me|us? up? -> half=am hours+=3,4,5,6,7,8,9,10,11 soon=3
  get|getting|be up -> half=am hours+=4,5,6,7,8,9,10,11 soon=3
  get|getting|be out of bed -> half=am hours+=4,5,6,7,8,9,10,11 soon=3
  alarm|breakfast -> half=am hours+=4,5,6,7,8,9,10,11 soon=3
  dinner|supper|drinks -> half=pm hours+=5,6,7,8,9,10
  bed|bedtime|sleep -> half=pm hours+=7,8,9,10,11
  morning|sunrise -> half=am hours+=4,5,6,7,8,9,10,11 attributive=yes
  night shift -> half=pm hours+=5,6,7,8,9,10,11
  evening|night|nightly -> half=pm hours+=5,6,7,8,9 attributive=yes
after_habit: |
  with|at|in|for|early|,|(
before_habit: |
  <plans>
  about|buy|plan|ask|defrost|thaw|make_the|make_my|change|wash|set
looking_back: |
  what|who|where did i|we do|have|finish|complete|see|meet|go|get_done
  what was|were on|in|my|our|due
  what|which meetings|events|appointments|todos|tasks did i|we have|finish|complete
  what happened
  where|how_busy was|were i|we

# Time words that name no time.
idiom: |
  good morning|afternoon|evening|night
  the|some sun
  usa today
  night shift|shifts|owl|light|bus|train|cream|guard|school|market
  24/7
  <weekday_name> night lights|live|football|fever
  sat nav|prep|exam|test|scores
  ct scan
  pt appointment|exercises|session
  sun cream|screen|hat|lotion|block

# Around the answer to "Where are you?".
around_place: |
  i'm|im|i_am|i_live|we're|we_are|it's|its|it_is|in|at|near|from|based|living|currently|now|right_now|here|the
  my|timezone|time_zone|zone|time|is|use|set|to|about|around|local|standard|daylight|please
  .|!|,
