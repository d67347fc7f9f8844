terms:
  remember: (remember|memorize|memorise|keep in mind|bear in mind|(don't|do not) forget)
  team: for (the (team|channel|group)|this (channel|group)|everyone|everybody|us)
  memory: "[my|your|the] (memory|memories|notes)"
  documents: "[my|the] (documents|docs|files)"
  know: what [all|else] do (you|u) (remember|know|recall)
  told: what (did|have) i (tell|told|say to|said to) you
  forget: (forget|unlearn) [all|everything|what i (said|told you)] [about|that]
  glossary: "[my|the|our] glossary"
  noting: (noting|noticing|learning|saving|remembering) (facts|things) [about me] [automatically|by yourself]
  automatic: (automatic|auto) (memory|memories)
  not_a_term: (it|that|this|which|what|how|why|if|i|you|by|no|tell|remind|add|todo|note|translate)
  memories: (my|your) (memory|memories)

values:
  switch:
    "true": "on"
    "false": "off"

intents:
  - tool: memory_save
    verbatim: true
    followed_by: [reminder_create, todo_add]
    say:
      - "/remember [that] [{text}]"
      - "<remember>( that| this:|:) {text}"
      - "update (my|your) memory: {text}"
      - "for future reference [remember that] {text}"
      - "(save|add|commit) [this] to [your|my] memory: {text}"
      - "(save|store) (this|that): {text}"
      - "remember"
    unless: ["remember that (time|day|night) [{rest}]?"]
  - tool: memory_save
    verbatim: true
    followed_by: [reminder_create, todo_add]
    priority: -1
    say: ["(remember|memorize|memorise|keep in mind) {text}"]
    unless: ["<remember> (to|when|how|what|where|who|why|me) [{rest}]", "{question}?"]
  - tool: memory_save
    priority: -1
    say: ["{text} [please] remember (that|this)"]
    only: ["(my|our|the|i|i'm|we) {fact} remember (that|this)"]
    unless: ["{question}?", "{rest} (i|you|we|to|not|can't|cant|don't|dont|didn't|won't|still|just|never|always|do|can|could|will|should|must|better) remember {it}", "i {verb:word} remember {it}"]
  - tool: memory_save
    verbatim: true
    set: {note: true}
    followed_by: [reminder_create]
    say: ["(note|note down|jot down|write down|(make|take|add|save|keep) a note) that {text}"]
  - tool: memory_save
    verbatim: true
    set: {note: true}
    say:
      - "/note [{text}]"
      - "(note|note to self)(:| -) {text}"
      - "(note|note down|jot down|write down)( this:|:) {text}"
      - "(jot|write|note) (this|that) down: {text}"
      - "(make|take|add|save|keep) a note( of|:) {text}"
  - tool: memory_save
    verbatim: true
    set: {note: true}
    say: ["note [down] {text}"]
    only: ["note [down] (the|my|our) {subject} (is|are|was|were|has) {rest}"]
  - tool: memory_save
    verbatim: true
    set: {shared: true}
    say: ["[/]remember (<team>|(for|in) #{whose:word}) [that] {text}"]

  - tool: memory_search
    say:
      - "/(memory|memories|recall) [{query}]"
      - "(<know>|<told>) [about me|about myself|so far]"
      - "(what [all|else] do (you|u) (remember|recall)|<told>) about {query}"
      - "<know> about my {query}"
      - "do you (remember|recall) [anything about] {query}"
      - "[<show>] [all] <memory>"
      - "<whats> in <memory>"
      - "<show> (everything|what) you (remember|know) [about me]"
      - "(<show>|find) <memory> (about|on) {query}"
  - tool: memory_search
    set: {among: channel}
    say: ["<know> (<team>|about (us|the team|this channel))", "<show> [the|our] (team|channel|shared) (memory|memories)"]
  - tool: memory_search
    verbatim: true
    set: {how: best}
    say: ["search [in] <memory> [for|about] {query}"]
  - tool: memory_search
    verbatim: true
    set: {how: best, among: documents}
    say: ["search [in] <documents> [for|about] {query}"]
  - tool: memory_search
    set: {among: documents}
    say:
      - "/documents [{query}]"
      - "[<show>] <documents>"
      - "(what|which) (documents|files) (do (you|i) have|(have|did) i (sent|send) [you])"
      - "what (do|does) <documents> say about {query}"
  - tool: memory_search
    set: {how: answer}
    whole: query
    say:
      - "where do (i|we) (live|work) [now|again]"
      - "remind me where (i|we) (put|keep|left|parked|hid) [{thing}]"
      - "where (did|do) (i|we) (put|keep|leave|park|hide) [{thing}]"
      - "(who is|who's|whos) (my|our) {person:short}"
      - "what am i allergic to"
      - "(<whats>|when is|when's) {whose:short} (birthday|anniversary)"
      - "<whats> (my|our) (favourite|favorite) {thing}"
    unless: ["{what} your {rest}"]

  - tool: memory_search
    set: {how: answer}
    priority: -1
    say: ["remind me (what|where|who) {query} (is|are|was) [again]"]
    only: ["{lead} my {rest}"]

  - tool: memory_change
    say:
      - "(correct|change|update|fix|edit) [the|my] (memory|fact|note) [about] {which} (to say|to) {text}"
      - "(correct|fix|update|edit) [the|my] (memory|fact|note) [about] {which}"
      - "(correct|change|edit) {which:item} to say {text}"
      - "correct [memory|fact|note] {which:number} [to say|to] {text}"
      - "correct {which:item} [to {text}]"
    unless: ["update (my|your) memory: {text}"]
  - tool: memory_change
    priority: -1
    say: ["(change|update) my {which:item} to {text}"]
    unless: ["{thing} to {when:time}"]

  - tool: memory_forget
    say:
      - "/forget [{which}]"
      - "<forget> {which}"
      - "<delete> [the|my|your] (memory|memories|fact|note|notes|document|file) [about|that|of] {which}"
      - "<delete> {which} from <memory>"
      - "<delete> (what|everything|all) [that] you (know|remember) about {which}"
    unless: ["forget to {rest}"]
  - tool: memory_forget
    priority: 1
    set: {which: all}
    say:
      - "[/]forget (everything|it all|all) [that] [you (know|remember)|i (said|told you)] [about me]"
      - "forget [about] me"
      - "(<delete>|wipe|forget|reset) [all] [of] <memories>"
  - tool: memory_forget
    priority: 1
    set: {which: all, shared: true}
    say: ["forget everything <team>"]

  - tool: document_forget
    priority: 1
    set: {which: all}
    say: ["(<delete>|forget) [all] [of] my (documents|docs)"]
  - tool: history_forget
    priority: 1
    say: ["(<delete>|wipe|forget|reset) [all] [my|our|the|this] ([chat|conversation] history|conversation|chat)"]

  - tool: memory_noticing
    say:
      - "(turn|switch) {on:switch} (<automatic>|<noting>)"
      - "[turn|switch|/] <automatic> {on:switch}"
  - tool: memory_noticing
    set: {"on": false}
    say: ["stop <noting>", "(don't|dont|do not) (note|remember|save) (facts|things) [about me] automatically", "only remember what i (ask|tell) you [to]"]
  - tool: memory_noticing
    set: {"on": true}
    say: ["start <noting>"]

  - tool: glossary_define
    say:
      - "[remember that|/glossary|glossary:] {term:short} (means|stands for|is short for) {meaning}"
      - "when i say {term} i mean {meaning}"
    unless: ["[remember that] <not_a_term> {rest}", "{subject} means (a lot|so much|that|nothing|everything|well|to) [{rest}]", "{question}?"]
    priority: 1
  - tool: glossary_define
    set: {shared: true}
    priority: 2
    say:
      - "[remember] <team> [that] {term:short} (means|stands for|is short for) {meaning}"
      - "(team|shared) glossary: {term} (means|stands for|is short for) {meaning}"
      - "when we say {term} we mean {meaning}"
  - tool: glossary_list
    say: ["/glossary", "[<show>|<whats> in] <glossary>", "what does {term:item} (mean|stand for)", "<whats> {term:item}"]
  - tool: glossary_remove
    say: ["<delete> {term} from <glossary>", "forget what {term} means"]
  - tool: glossary_remove
    set: {shared: true}
    say: ["<delete> {term} from the (team|shared) glossary"]
