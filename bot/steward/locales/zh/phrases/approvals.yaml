terms:
  reach: "[我要|我想|我需要]((转|转接|找|联系|接)(人工[客服|服务]|真人[客服]|客服)|人工(客服|服务)|(和|跟)真人(说|聊|谈|沟通))"

intents:
  - tool: handoff
    say: ["<reach>"]
  - tool: handoff
    verbatim: true
    say: ["<reach>(:|,){summary}"]
  - tool: handoff_desk
    say: ["[把](人工|转人工)[的]请求(发|转)到(这里|这个群|这个频道)"]
  - tool: handoff_desk
    set: {stop: true}
    say: ["(关闭|停用)转人工"]
  - tool: approval_list
    say: ["[查看|看看|显示](我的审批|待审批[事项]|审批列表)", "有什么[需要我|要我|要]审批[的]"]
