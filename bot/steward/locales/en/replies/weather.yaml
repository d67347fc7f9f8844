command_weather: "The weather: /weather Lisbon tomorrow"
help: |-
  **Weather**
  `will it rain tomorrow?`
  `set my location to Lisbon`

heading: "**{place}** · Open-Meteo"
now: "Now: {temperature}, {sky}"
today: "Today: {outlook}"
dated: "{day}: {outlook}"
day: "{sky}, {low} to {high}"
day_rain: "{sky}, {low} to {high}, {chance}% chance of rain"
day_snow: "{sky}, {low} to {high}, {chance}% chance of snow"
clear: clear
partly_cloudy: partly cloudy
overcast: overcast
fog: fog
drizzle: drizzle
rain: rain
freezing_rain: freezing rain
snow: snow
storm: thunderstorms

ask_place: Which town or city?
ask_day: For which day? For example, `tomorrow` or `Saturday`.
unknown_place: I couldn't find a place called “{place}”. Try a nearby city, or add its country, as in `Porto, Portugal`.
out_of_range: The forecast only covers the next {count} days. Ask me about one of those.
down: I can't reach the weather service right now. Please try again in a few minutes.
keep: Make {place} my place
place_set: Your place is now **{place}**. I'll use it for the weather and your briefings.
place_cleared: I've forgotten your place, so briefings will leave out the weather.
units_set: I'll give temperatures in {unit}.
