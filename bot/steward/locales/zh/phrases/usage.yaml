intents:
  - tool: usage_list
    say: ["[查看|看看|显示] [我的|我们的] [模型] (用量|使用量)", "[我] [今天] 用了多少 (token|额度)"]
