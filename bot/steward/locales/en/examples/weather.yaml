- tool: weather
  label: Show the weather
  subject: place
  say: |
    what's it like out of doors
    what's it doing out there [today]
    how is it looking outdoors in {Leeds}
    is it nice out
    will it be a nice day [tomorrow]
    what kind of weather are we getting [this weekend]
    what sort of weather should i expect in {Denver} [on friday]
    give me the outlook for {Lisbon} [this week]
    i'd like the weather report for {San Diego}
    i want to know how the weather is in {Cape Town}
    look up the current conditions in {Austin}
    fill me in on the weather
    any idea what the weather's doing [tonight]
    latest weather update
    local forecast [for the next few days]
    seven day forecast for {Boston}
    extended weather forecast
    {Madrid} weather [tomorrow]
    {New Orleans} forecast
    tell me about the {Dublin} weather
    what's the {Phoenix} temperature
    how's the climate in {Lima} [today]
    what do the meteorologists predict [for monday]
    has the weather turned bad in {Glasgow}
    will the weather be good [on saturday]
    is the weather going to change [this week]
    is rain expected [this afternoon]
    are we due any rain
    what are the odds of showers in {Portland}
    chance of precipitation [tomorrow]
    how much rain will fall [today]
    when will the rain stop
    is it pouring in {Mumbai}
    will it stay dry [on sunday]
    is snow on the way
    how much snow are we getting [tonight]
    will the roads be icy [in the morning]
    is there going to be frost
    are storms forecast for {Dallas}
    is a thunderstorm coming
    any severe weather warnings near me
    is a hurricane heading this way
    how windy is it in {Wellington}
    what's the wind speed
    how humid will it get [today]
    what is the humidity in {Singapore}
    is it foggy out
    will the sun come out [tomorrow]
    are the skies clear [tonight]
    is it overcast in {Berlin}
    how many degrees will it be [at noon]
    what's the temp out there
    current temperature in {Cairo}
    what's the high [for tomorrow]
    how low will the temperature drop [tonight]
    what are the highs and lows [this week]
    is it chilly out
    is it freezing in {Montreal}
    how warm does it get [on thursday]
    will it be hotter [tomorrow]
    is it going to cool down [next week]
    should i take an umbrella
    should i bring a coat [this evening]
    do i have to wrap up warm
    is it shorts weather
    can i leave my jacket at home [today]
    will i want sunscreen [this afternoon]
    do i need boots or gloves [tomorrow]
    how should i dress for the weather
    is it a good day for a picnic outside
    is it warm enough for the beach
    what are conditions like in {Reno}
    sunny or cloudy in {Perth}
    what's the low [tonight]
    how strong is the uv [today]
    can i go out without a raincoat
    should i wear a scarf [today]
    what's the temp in {Tucson}
