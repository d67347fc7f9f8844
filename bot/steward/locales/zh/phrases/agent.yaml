intents:
  - tool: undo_last
    say: ["[不对|[弄|搞|说]错了] (撤销|撤回)[刚才的|上一步][操作]", "恢复"]
  - tool: misunderstood
    say:
      - "[不对|不] [我][说的]不是(这个|那个|这)意思"
      - "[不对|不] ([这|那]不是我(的意思|想要的|要的)|[你](理解|弄|搞|听)错了|你误会了)"
  - tool: cancel
    say: ["[还是](算了|不用了|取消)", "算了 (不用|不要)了"]
  - tool: small_talk
    set: {topic: who}
    say: ["你(是谁|叫什么[名字])"]
  - tool: small_talk
    set: {topic: now}
    say: ["现在[是]几点[钟][了]", "几点了", "今天[是](几号|几月几[号|日]|星期几|周几|礼拜几)"]
  - tool: small_talk
    set: {topic: hello}
    say: ["(你好|您好|嗨|哈喽|早上好|早|早安|中午好|下午好|晚上好|在吗|在不在)"]
