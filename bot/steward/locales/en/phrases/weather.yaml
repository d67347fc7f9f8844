terms:
  place: (my|the) (weather location|location|city|place|home town|hometown|home city)

values:
  unit:
    "true": fahrenheit
    "false": (celsius|centigrade)

intents:
  - tool: weather
    subject: place
    say:
      - "/weather [in] {_}"
      - "[<whats>] [the] weather in {_:short}"
  - tool: weather
    priority: 1
    say: ["[/|<whats> the] weather [{when:period}]"]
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
