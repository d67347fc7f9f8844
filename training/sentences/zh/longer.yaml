# Colloquial forms of the requests in requests.yaml, and their near misses.
sentences:
  todo_add:
    count: 160
    say: |
      <ask>(在|往|给)<list>[里|中|上][再](加|添|补|记|写|添加)(一项|一条|一个|个|上)<item>
      [帮我](记一下|记下|记一笔){time:<day>}(要|得)<T>
      {time:<day>}要做的(事|事情)[：|，]<T>
  todo_list:
    count: 200
    say: |
      [我][手头|手上|现在][还](剩|剩下|有)(哪些|什么|啥|多少|几个)(任务|待办|活|事没做)<q>
      [我]<P>[还](要|需要|得)(做|干|完成)(什么|啥|哪些事)<q>
      [我的|所有|全部](待办|任务|待办事项|{list:<list_name>}清单)
  todo_delete:
    count: 140
    say: |
      <ask>(把|将)<item>从<list>[里|中|上](拿掉|划去|删了|撤掉|拿走)
      <ask>(从<list>[里|中](删除|去掉|移除)|(删除|删掉)<list>(里|中)的)<item>
      <ask>({all:清空}[我的]<todos>|把<list>{all:清空}|删除{all:所有}[的]<todos>)
  reminder_list:
    count: 80
    say: |
      [我的|我的所有|<P>的](<bell>|提醒)
  calendar_list:
    count: 80
    say: |
      [我]<P>[的][日程|会][排得|安排得](满不满|满吗|紧不紧|多不多|怎么样)<q>
  weather:
    count: 60
    say: |
      (外面|外边|室外|屋外)[现在](冷|热|凉|晒|闷)(吗|不)<q>
  statement:
    count: 160
    say: |
      我(<day>|<moment>|待会|回头)[会|再|去](提醒|告诉|催)<other_person><task>
      (“<request>”|「<request>」|"<request>")
  other:
    count: 200
    say: |
      (<public_noun>|<public_city>|<public_name>)(有多(长|高|大|远|深|重|少人)|是哪年(建|发明)的|在哪个国家|为什么有名)<q>
