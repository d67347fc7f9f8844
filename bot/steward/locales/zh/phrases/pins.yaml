terms:
  list: "[(我们|咱们|群里|本群|我)[的]](待办[事项][清单|列表]|清单|{list:short}(清单|列表))"

intents:
  - tool: list_pin
    say: ["置顶<list>", "(把|将)<list>置顶"]
  - tool: list_unpin
    priority: 1
    say: ["取消置顶<list>", "(把|将)<list>取消置顶"]
