terms:
  weather: "[the] (weather [forecast|report]|forecast|temperature)"
  ask: (<show>|<whats>|how's|hows|how is|get [me]|what will|what does)
  like: "[going to|gonna] [be|look|looking] [like] [outside|here|out there]"
  now: (now|right now|currently|at the moment)
  wet: (rain|snow|be (raining|rainy|snowing|sunny|cloudy|cold|hot|warm))
  question: >-
    ([<ask>] <weather> <like>|(will it|is it (going to|gonna)) <wet>|is it (raining|snowing|sunny|cold|hot|warm) [outside]|how
    (hot|cold|warm) (is it|will it be) [outside]|(do|will) i need (an umbrella|a raincoat|a coat|a jacket))
  place: (my|the) (weather location|location|city|place|home town|hometown|home city)

values:
  unit:
    "true": fahrenheit
    "false": (celsius|centigrade)

intents:
  - tool: weather
    subject: place
    say:
      - "<question> [<now>]"
      - "<question> [for|on] {when:period}"
      - "<question> [<now>] (in|for|at) {_:short} [<now>]"
      - "<question> (in|for|at) {place:short} (for|on) {when:period}"
      - "<question> [for|on] {when:period} (in|for|at) {place:short}"
      - "[<ask>] {when:period}'s (weather|forecast) [in {place:short}]"
      - "/weather [in] {_}"
      - "weather {_:word}"
    unless: ["[<ask>] [the] (forecast|temperature) <like> for {rest}"]
  - tool: weather
    say: ["[<ask>] [the] (forecast|temperature) for {when:period} [in {place:short}]"]
  - tool: weather
    subject: place
    priority: -1
    say: ["weather {_:short}"]
    only: ["weather {_:word} {_:word} {_:period}"]
    unless: ["weather [{_}] (is|was|will|looks|permitting|like|app|for|in|at) [{_}]"]
  - tool: weather
    priority: 1
    say: ["[/]weather [{when:period}]"]
  - tool: weather
    after: [weather]
    inherit: true
    say: ["[what about|how about] [on] {when:period}", "[what about|how about] in {place:short}"]

  - tool: weather_place
    priority: 1
    say:
      - "(set|change|update) <place> [(to|as) {place:short}]"
      - "my (weather location|location|city) is {place:short}"
      - "use {place:short} for [the|my] weather"
  - tool: weather_place_clear
    priority: 2
    say: ["(forget|clear|remove|delete) <place>"]
  - tool: weather_units
    priority: 2
    say:
      - "(use|switch to) {fahrenheit:unit}"
      - "[<show>] [the] (weather|temperature|temperatures) in {fahrenheit:unit}"
