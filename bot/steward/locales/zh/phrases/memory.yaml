terms:
  remember: (记住|记好|记下来|记下|记着)
  team: "[帮|为|替|给](大家|团队|这个群|这个频道)"
  memory: "[我的|你的](记忆|笔记)"
  documents: "[我的](文档|文件)"
  forget: (忘掉|忘记)
  means: (指的是|的意思是|就是指|是指|指的就是)

intents:
  - tool: memory_save
    verbatim: true
    followed_by: [reminder_create, todo_add]
    say: ["[你][要]<remember> [{text}]"]
    unless: ["{rest}(吗|?)", "记住了", "[你][要]<remember> {a:time}提醒我{b}"]
  - tool: memory_save
    priority: -1
    say: ["{text} [请|帮我]<remember>"]
    only: ["我的 {thing} 是 {rest}", "我(对|喜欢|不喜欢|不吃|不能吃|住在){fact}<remember>"]
    unless: ["{rest} (没|不|没有|怎么|要|能)<remember>"]
  - tool: memory_save
    verbatim: true
    set: {note: true}
    say: ["(笔记|备注|备忘|记一下|记个笔记): {text}", "记一下 {text}"]
  - tool: memory_save
    verbatim: true
    set: {shared: true}
    say: ["<team><remember> {text}"]

  - tool: memory_search
    say:
      - "你[都|还](记得|知道|记住了|记了)[关于][我][的](什么|哪些[事|事情]|些什么|些啥|啥)"
      - "关于我 你[都|还](记得|知道)(什么|些什么)"
      - "关于 {query} 你[都|还](记得|知道)(什么|些什么)"
      - "你[都|还](记得|知道)关于 {query} 的(什么|哪些事|事吗)"
      - "[你]还记得 {query} 吗"
      - "你记得 {query} 吗"
      - "[<show>][<every>]<memory>"
  - tool: memory_search
    verbatim: true
    set: {how: best}
    say: ["(搜索|查找|搜一下)<memory> {query}"]
  - tool: memory_search
    verbatim: true
    set: {how: best, among: documents}
    say: ["(搜索|查找|搜一下)<documents> {query}", "在<documents>(里|中)(搜索|查找|搜一下|搜|找) {query}"]
  - tool: memory_search
    set: {among: documents}
    say: ["[<show>]<documents>"]
  - tool: memory_search
    set: {how: answer}
    whole: query
    say:
      - "我[现在]住[在](哪|哪里|哪儿|什么地方)"
      - "我在(哪|哪里|哪儿)(工作|上班)"
      - "我的 {person} 是谁"
      - "我对(什么|啥)过敏"
      - "我[最](喜欢|爱|不喜欢|不爱)[吃|喝](什么|啥)"
      - "我叫(什么|啥)[名字]"

  - tool: memory_change
    say: ["(更正|修改)记忆 {which} (为|改为|改成) {text}", "把记忆 {which} (改为|改成) {text}"]
  - tool: memory_change
    priority: -1
    say: ["把我的 {which:item} (改为|改成|换成) {text}"]
    unless: ["{thing} (改为|改成|换成) {when:time}"]

  - tool: memory_forget
    say:
      - "<forget> [关于] {which} [的事|的记忆]"
      - "把 {which} (忘掉|忘了)"
      - "<delete>(记忆|笔记|文档|文件) {which}"
      - "<delete> [关于] {which} 的(记忆|笔记)"
    unless: ["<forget> {rest} (怎么办|咋办|了)[?]"]
  - tool: memory_forget
    say: ["忘了 {which:item}"]
    only: ["{rest} 吧"]
  - tool: memory_forget
    priority: 1
    set: {which: it}
    say: ["(<delete>|<forget>)(这|那|刚才那)[一]条(记忆|笔记)"]
  - tool: document_forget
    priority: 1
    set: {which: all}
    say: ["(<delete>|<forget>)[我的]<every>文档"]
  - tool: history_forget
    priority: 1
    say: ["(<delete>|<forget>)[我的|我们的][<every>](聊天记录|对话记录|历史记录|对话)"]
  - tool: memory_forget
    priority: 1
    set: {which: all}
    say:
      - "<forget>[关于我的](一切|所有|全部)[的][事|事情|记忆|内容]"
      - "<delete>[我的][<every>]记忆"
      - "全部(忘掉|忘记)"

  - tool: memory_noticing
    set: {"on": false}
    say: ["(关闭|关掉|停止)自动记忆"]
  - tool: memory_noticing
    set: {"on": true}
    say: ["(开启|打开)自动记忆"]

  - tool: glossary_define
    priority: 1
    say: ["[记住] {term:short} <means> {meaning}"]
    unless: ["(我|你|这|那|他|她) <means> {rest}", "{rest}(什么|啥|吗|?)"]
  - tool: glossary_define
    priority: 2
    set: {shared: true}
    say: ["(<team>记住|对大家来说) {term:short} <means> {meaning}"]
  - tool: glossary_list
    say: ["[<show>][我的]词汇表"]
  - tool: glossary_remove
    say: ["从词汇表[里|中]<delete> {term}"]
