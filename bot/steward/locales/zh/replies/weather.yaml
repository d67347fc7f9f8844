command_weather: 查天气：/weather 上海
help: |-
  **天气**
  `明天会下雨吗`
  `把我的城市设为上海`

heading: "**{place}** · Open-Meteo"
now: 现在：{temperature}，{sky}
today: 今天：{outlook}
dated: "{day}：{outlook}"
day: "{sky}，{low} 到 {high}"
day_rain: "{sky}，{low} 到 {high}，降雨概率 {chance}%"
day_snow: "{sky}，{low} 到 {high}，降雪概率 {chance}%"
clear: 晴
partly_cloudy: 多云
overcast: 阴
fog: 有雾
drizzle: 毛毛雨
rain: 有雨
freezing_rain: 冻雨
snow: 有雪
storm: 雷雨

ask_place: 哪个城市？
ask_day: 哪一天？比如 `明天` 或 `周六`。
unknown_place: 没找到“{place}”这个地方。可以试试附近的城市，或加上国家，比如 `波尔图，葡萄牙`。
out_of_range: 预报只有未来 {count} 天的，请问其中的某一天。
down: 现在连不上天气服务，请过几分钟再试。
keep: 把{place}设为我的城市
place_set: 你的城市已设为 **{place}**，天气和简报都会用它。
place_cleared: 已清除你的城市，简报里不再显示天气。
units_set: 以后温度用 {unit} 表示。
