terms:
  ask: "[查|查查|查一下|看看|看一下|查询]"
  question: (天气[预报][怎么样|如何|怎样|好吗]|(气温|温度)[是][多少|怎么样][度]|多少度|[会]下(雨|雪)[吗]|会不会下(雨|雪)|(冷|热)吗|冷不冷|热不热|[需]要带伞吗)
  place: "[我的](城市|位置|所在地)"

values:
  unit:
    "true": 华氏[度]
    "false": 摄氏[度]

intents:
  - tool: weather
    subject: place
    say: ["<ask>{_:short}[现在][的]<question>"]
    unless: ["[{a}](我|你|他|她|这|那|什么|好|坏|提醒|记住|待办|添加|简报|安排)[{b}]<question>"]
  - tool: weather
    after: [weather]
    inherit: true
    say: ["[那]{when:period}呢"]

  - tool: weather_place
    priority: 1
    say: ["[把]<place>(设为|改为|设成|改成|设置为) {place:short}"]
  - tool: weather_place_clear
    priority: 2
    say: ["(清除|删除|忘掉)<place>"]
  - tool: weather_units
    say: ["[使|改]用{fahrenheit:unit}"]
