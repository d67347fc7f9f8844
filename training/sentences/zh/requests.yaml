# Chinese requests, captures and statements. No public Chinese sentences are trained on.
rules:
  ask: "[[请|帮我|麻烦|请帮我|麻烦你|给我|能不能|可以帮我|你能|我想|我要|我需要|为我|替我]]"
  end: "[[吧|。|。|，谢谢|哈|！|好吗？|哦|啊]]"
  q: "[？|？|?|。]"
  gap: "[[ |，]]"
  T: "{title:<task>}"
  E: "{title:<event>}"
  N: "{title:(<task>|<event>)}"
  W: "{time:<when>}"
  EW: "{time:<event_when>}"
  P: "{time:<period>}"
  with: "{people:(和|跟|与|同)<person>}"
  at: 在{place:<venue>}
  due: "{time:(<day>|<moment>|下班|月底|本周)(前|之前|以前)}"
  urgent: "{priority:(紧急|很急|重要|高优先级|p1|P1|p2|不急|优先级高|加急)}"
  remind: 提醒我|提醒我|提醒我|提醒一下我|提醒我一下|叫我|通知我|记得提醒我|别忘了提醒我|喊我|提醒
  set: 设置|设|定|设定|订|创建|添加|加|新建|安排|调|上|建立|增加|开
  a: "[一个|个|一个|一个新的|新的|我的|一下]"
  bell: 闹钟|闹钟|闹钟|闹铃|警报|铃声
  drop: 删除|删掉|取消|取消|去掉|移除|清除|关闭|关掉|停止|撤销
  show: 显示|查看|看看|列出|给我看|看一下|告诉我|查一下|展示|检查|让我看看|查询
  shift: 改到|改成|挪到|推迟到|提前到|调到|换到|改为|移到|更改为|重置为|调整到
  NT: "{new_time:(<moment>|<day>|<clock>)}"
  todos: 待办|待办事项|任务|清单|待办清单|任务列表|todo
  list: "[我的]({list:<list_name>}(清单|列表|单)|<todos>)"
  item: "{title:<groceries>}|<T>"
  cal: 日历|日程|日程表|行程
  place: "{place:<city>}|{place:<city>}|这里|外面|我这里|(目前|当前|我现在的|我的)位置|附近"
  sky: 下雨|下雪|有雨|降温|刮风|有雾|有暴风雨|晴天|很热|很冷|变冷|暖和|多云|有台风|放晴|有冰雹|潮湿|结冰|是晴朗的|有暴风雪|出太阳|凉快|热|冷
  fact: (我的|<person>的|家里的)(wifi密码|车牌号|门禁密码|鞋码|血型|工号|车位)是(<n><n>|B<digit_hour>)|<person>(对<grocery>过敏|喜欢<grocery>|不吃<grocery>|住在<city>|的生日是<date>)|<belonging>(放在|在)(抽屉|柜子|书房|车)里|我把<belonging>借给<person>了
  request: <when>提醒我<task>|把<grocery>加到购物清单|(删除|取消)[所有]提醒|安排<moment><event>|设<clock>的闹钟|取消<day>的<event>
  more: <city>有什么好玩的|讲个笑话|<day>天气怎么样|我<day>有什么安排|解释一下<topic>|把<grocery>加到购物清单|帮我写封邮件|推荐一本书|<when>提醒我<task>|我该带什么
  condition: (如果|要是|除非|假如|万一)(下雨|不下雨|天气好|我有空|<person>没回复|我还没做|<person>同意|来得及)[的话]
  work: <public_noun>|<latin>|<public_name>|<public_noun>的<public_noun>|<public_verb><public_noun>

sentences:
  reminder_create:
    count: 1500
    say: |
      [请|麻烦|你]<W><gap><remind><T><end>
      <W><remind><N><end>
      [请|麻烦]<remind><W>[要|去]<N><end>
      [请]<remind>[在]<W><N>
      [请]<remind><N>[，<W>]<end>
      [请]在<W><remind><T><end>
      <ask><set><a>提醒[，|：]<W><N>
      <ask><set><a><W>[的]<N>的提醒<end>
      <ask><set><a><N>的提醒[，时间是<W>]
      <ask><set><a>(提醒|{time:<when>}的提醒)<end>
      <W>[我][要|得|有]<N>，[到时候|记得]提醒我<end>
      (别忘了|记得|别让我忘了|不要忘记|不要让我忘记)<W><T>
      <W>(别忘了|记得)<T>
      <W><remind><T>，{nag:(一直提醒[我]|不停地催我|反复提醒)[直到我(做完|完成|确认)[为止]]}
      我{own_time:<moment>}[要|有]<N>，{time:(提前<amount>|<clock>)}提醒我
      <W><remind><T>[，|。](另外|还有|顺便|然后|再)[，]{extra:<more>}
      {extra:<condition>}[，][就]<W><remind><T>
      <W><remind><T>，{extra:<condition>}[{extra:就算了}]
  alarm:
    count: 800
    say: |
      <ask><set><a><W>[的]<bell><end>
      <ask><set><a><W>[的]<bell><end>
      <ask><set><a><bell>[，|在|为|到|于]<W><end>
      <ask>(把|将)[我的]<bell>(设|定|设置|设定|调)(在|为|到|成)<W><end>
      [请][在|为]<W><set><a><bell><end>
      [请][在]<W>(叫我起床|叫醒我|喊我起床|把我叫醒|唤醒我|叫我起来)<end>
      <ask><set><a><bell><end>
      <ask><set><a>{time:<repeat>}[的]<bell>(在|为){time:<clock>}
      <ask>(为|给)<N><set><a>[<W>的]<bell>
      <ask><set><a><W>的<bell>[，](提醒我|用来|叫做|标签为)<N>
      (<W>[的]<bell>|<bell><W>|我(需要|想要)一个<W>的<bell>)
  timer:
    count: 110
    say: |
      <ask><set><a>{time:<amount>}的(计时器|倒计时|定时器)
      <ask>(倒计时|计时|定时){time:<amount>}
  reminder_list:
    count: 450
    say: |
      <ask><show>[我的|我|所有|所有的|我所有的|全部][<P>的](提醒|<bell>|提醒事项)[列表]<end>
      [我][<P>][都|现在]有(什么|哪些|几个|多少[个])(提醒|<bell>)<q>
      [我][<P>](有|有没有|设了|设置了|定了|是否设置了)[任何][<N>的](提醒|<bell>)[吗]<q>
      [我的][下一个|<P>的|<N>的](提醒|<bell>)(是|设在|定在|设置在|定的)(几点|什么时候|什么时间|什么)<q>
      我(设置|设|定)了(哪些|什么|几个|多少)(提醒|<bell>)<q>
  reminder_change:
    count: 260
    say: |
      <ask>(把|将)[我的](<N>|{time:<moment>})[的](提醒|<bell>)<shift><NT><end>
      <ask>(修改|更改|调整|重设|改一下)[我的][<N>的|{time:<moment>}的](提醒|<bell>)[(到|为)<NT>]
      <N>[的]提醒(<shift><NT>|{new_time:(推迟|提前)<amount>})
  reminder_delete:
    count: 480
    say: |
      <ask><drop>[我的][<N>的|{time:(<moment>|<period>|<repeat>)}的](提醒|<bell>)<end>
      <ask><drop>[我][<P>]{all:(所有|全部)}[的](提醒|<bell>)<end>
      <ask>(把|将)[我的][<N>的|{time:<moment>}的|{all:所有}的](提醒|<bell>)[都]<drop>[了]<end>
      (不用再|别再|不要再)提醒我<T>了
      <drop>{all:所有}提醒，{extra:除了<task>}
  todo_add:
    count: 620
    say: |
      <ask>(把|将)<item>(加到|加入|添加到|放到|记到|写进|加进)<list>[里|中|上]<end>
      <ask>(在|往)<list>[里|中|上](加|加上|添加|记上)<item>
      (待办|任务|新任务|加个待办|添加待办|记个待办|新建任务|todo)(：|:| |，)[<due>|{time:<day>}]<T>[，<urgent>]
      <list>(加|加上|添加|：)<item>
      <ask>(添加|加)<item>到<list>
      把{extra:(做<public_noun>(需要|要用)的(东西|材料)|这些(食材|步骤)|上面的材料|你说的那些)}加到<list>
  todo_list:
    count: 220
    say: |
      <ask><show><list><end>
      <list>[里|上][还]有(什么|哪些|啥)<q>
      [我][<P>][还]有(什么|哪些|啥)(待办|任务|事要做|要做的|没做完的|要买的)<q>
  todo_done:
    count: 150
    say: |
      <item>(做完了|完成了|搞定了|已完成|办好了)
      [把]<item>(标记为完成|标为已完成|勾掉|划掉)
  todo_change:
    count: 80
    say: |
      把<T>[这个](任务|待办)(<shift><NT>|(设为|标为)<urgent>)
  todo_delete:
    count: 150
    say: |
      <ask>把<item>从<list>[里|中|上](删掉|删除|去掉|移除)
      <ask>(删除|删掉)(待办|任务)<T>
      <ask>{all:清空}<list>
  calendar_create:
    count: 650
    say: |
      <ask>(安排|约|预约|添加|加|新建)[一个|个|一下]<EW>[的]<E><end>
      <ask>[在]<EW>(安排|约|加)[一个|个|一场]<E><end>
      <ask>(安排|约)<EW><with>[<at>]{title:<meetup>}
      <ask>把<EW>[的]<E>(加到|放到|记到|添加到|写进)[我的]<cal>[里|上]
      (<cal>[里|上](加|添加|记)[一个|上]|新建日程|添加日程|加个日程|日程)[：|，]<EW>[<at>]<E>[，{length:<amount>}]
      <EW>[有|有个]<E>，(加到|记到|放进)<cal>[里]
      <ask>安排<EW><E>，({extra:<condition>}|(另外|顺便){extra:<more>})
  calendar_list:
    count: 300
    say: |
      [我]<P>[都]有(什么|啥|哪些|没有|几个)(安排|会|会议|日程|事|活动|计划)[吗]<q>
      <ask><show>[我][<P>][的](<cal>|安排|会议)<end>
      [我的|下次|下一个]<E>(是|在)(什么时候|几点|哪天|哪里)<q>
      <P>[的](<cal>|安排)[呢|是什么|怎么样]<q>
      [我]<P>(有|要)<E>吗<q>
  calendar_free:
    count: 100
    say: |
      [我]{time:(<period>|<moment>)}(有空吗|有没有空|忙不忙|什么时候有空|有时间吗|哪些时间是空的)<q>
  calendar_change:
    count: 220
    say: |
      <ask>[把][{time:<day>}的]<E>(<shift><NT>|{new_time:(推迟|提前|延长)<amount>})[了]<end>
      把[我]{extra:(最不重要|最长|不要紧|冲突)的(会|会议|安排)}<shift><NT>
  calendar_delete:
    count: 190
    say: |
      <ask>(取消|删除|删掉)[{time:(<day>|<moment>)}的]<E><end>
      [把][{time:<day>}的]<E>(取消|取消了|删了|取消掉)
      (取消|清空)<P>[的]{all:(所有|全部)}[的](安排|会议|日程)
  memory_save:
    count: 140
    say: |
      [请|帮我](记住|记一下|记下|记着|备忘)[，|：]{title:<fact>}
  memory_search:
    count: 130
    say: |
      [你还记得]{title:(我的|<person>的|家里的)(wifi密码|车牌号|门禁密码|鞋码|血型|车位|生日)}是(什么|多少|啥)[来着|吗]<q>
      {title:[我的]<belonging>}(放在哪|在哪|放哪)[里|儿][了|来着]<q>
      (你知道|你记得|我说过)[哪些|什么]关于{title:<person>}的(事|什么)[吗]<q>
  weather:
    count: 800
    say: |
      [<P>][<place>][的](天气|气温|温度|天气预报|湿度)[会|将会|将][是](怎么样|如何|怎样[的]|多少[度]|什么[样的]|好吗)<q>
      [在]<place>[<P>][的](天气|天气预报|气温|预报)[怎么样|如何]<q>
      [<P>][在][<place>](会|会不会|是否会|将会|应该会|要|是不是|有可能)<sky>[吗]<q>
      [在]<place>[在]{time:(<period>|<moment>|<amount>后)}[之前][会]<sky>吗<q>
      <ask><show>[<place>][<P>][的](天气|天气预报|气温|预报|天气情况)<end>
      [我][<P>][出门](要|需要|用|应该|要不要)(带伞|穿外套|带雨伞|穿毛衣|涂防晒|穿雨衣|戴手套|穿靴子)[吗]<q>
      [<P>|现在][<place>](多少度|几度|有多(热|冷)|冷不冷|热不热|风大吗|最高(温度|气温)是多少|下雨的(概率|可能性|几率)(是多少|有多大)|什么时候<sky>|在下雨吗)<q>
  help:
    count: 50
    say: |
      (你(能|会|可以)(做|干)(什么|啥|些什么)|怎么用|你有(什么|哪些)功能|使用说明|怎么(设置|删除|添加)(提醒|待办|日程))<q>
  capture_event:
    count: 750
    say: |
      <EW><gap><E>
      <EW><gap><E>
      <E><gap><EW>
      <EW><with>[<at>]{title:<meetup>}
      <EW><at><E>
      [我]<EW>(有|有个|要|有一场|要去)<E>
      <EW><E>，({place:<venue>}|{length:<amount>})
  capture_reminder:
    count: 520
    say: |
      <W><gap><T>
      <W><gap><T>
      <T><gap><W>
      [我]<W>(要|得|需要)<T>
  capture_todo:
    count: 520
    say: |
      <due>[要|得|必须]<T>[<gap><urgent>]
      {title:(<paper>|<bill>)}<gap>{time:<day>(截止|到期|前交|要交)}[，<urgent>]
      <T>[[，<urgent>]]
      [我][还](得|要|需要)<T>
      [家里]{title:<groceries>}(没了|用完了|快没了|不够了|该买了)
      [家里]没{title:<grocery>}了
  dated_statement:
    count: 110
    say: |
      <E>(是|在|定在)<EW>
      [我](可能|也许|打算|想)<EW>[去]<N>
  statement:
    count: 1250
    say: |
      <other_person>(<moment>|<day>)(要|会|要去|得|打算|准备|说要)(<task>|<event>)
      <other_person><day>(去<city>|出差|休假|不在|回来|请假|加班|结婚|搬家)[了]
      [我](昨天|上周|刚才|前天|昨晚|今天早上|上个月|刚刚|已经)[<clock>][去](<task>|<event>)了
      (昨天|今天|上周|刚才|上午)的<event>(很|真|太|挺)(无聊|顺利|累|不错|长|有意思|糟糕)[了|的]
      [我](今天|最近|这周|昨天|现在)[真的](好|太|有点|很|特别)(累|忙|困|开心|烦|饿|冷|热|无聊)[了|啊]
      (今天|昨天|外面)(天气(真好|不错|好差)|下雨了|好大的风|堵车了|真倒霉)[啊]
      (<day>见|晚安|早上好|你好|哈哈[哈]|谢谢[你][的提醒]|辛苦了|终于<weekday>了|<weekday>快乐|好期待<day>[的<event>]|我到了|在路上|马上到|迟到<amount>)[！|啊]
      (不要|别|不用|不需要|请不要|我没让你|先别)(<request>|提醒我<task>|安排<event>)
      <other_person>(说|跟我说|发消息说|问我)[：|，](“<request>”|<request>)
      <day>(不用|不|没有|不去)(<event>|<task>|上班|上课)[了]
      (超市|银行|图书馆|商场|食堂|地铁)<clock>(关门|开门|下班|停运)
      我(一般|通常|以前|总是|经常)<clock>(<task>|起床|睡觉)
      我(喜欢|讨厌|不喜欢|想念)(<topic>|<grocery>|<city>)|<public_noun>(很|真|太)(贵|好|难|重要)[了]|<fact>
  other:
    count: 1100
    say: |
      <ask>(给|为)[这本|这部|当前的]<work>[这本书|小说|教科书](打|评)<n>(分|星|颗星)[，满分<n>分]
      <ask>(把|将)[这本书|<work>](评为|评分为)<n>(分|星)
      <ask>(找|查找|搜索|找到|查一下|显示|看|给我看)[一下][一部|一本|一个][叫|名为]<work>[的][电影|书|电视节目|游戏|预告片|照片|表演|小说|专辑|原声带]<end>
      [<moment>][附近|<latin>|最近的]电影院(有什么电影|在放什么|的电影时间表|几点放映<work>|的排片)<q>
      <ask>(查找|显示|找|告诉我)[附近|<latin>][的](电影|动画电影)(时间表|场次|放映时间|时刻表)
      <work>(什么时候|几点|在哪里)(上映|播出|开门|放映|开始)<q>
      <ask>(写|起草|拟|生成)[一封|一份|一个|一首][<day>](<event>|<topic>)的(邀请|邮件|通知|诗|总结|发言稿|文案)
      <ask>(解释|介绍|讲讲|总结|翻译|分析|推荐)[一下](<topic>|<work>|“<request>”)
      (<topic>|<work>)(是什么|是谁|怎么样|有什么用|多少钱|在哪里|是什么意思)<q>
      (怎么|如何|为什么要|要不要|该不该)<task><q>
      <day>[的]<event>(我该|应该|要)(穿|带|说|准备)什么<q>
      (我这周(是不是太忙|安排合理吗)|哪个(待办|日历|提醒)(软件|应用)好用|现在几点|<date>是星期几|离<date>还有几天|<n>加<n>等于几|今天有什么新闻)<q>
      <other_person><day>(来|去|要<event>)吗<q>
  media:
    count: 260
    say: |
      <ask>(播放|放|放一首|来一首|听|播)<work>[的(歌|音乐|专辑|歌曲)|中的<work>]<end>
      <ask>(在|用)<latin>[上]播放[一些|<n>0年代的]<work>[的音乐]
      <ask>(把|将)[这首歌|这个艺术家|这张专辑|<work>](加到|添加到|加入|放到)[我的][<work>](播放列表|歌单)[中|里]<end>
      <ask>(添加|加)<work>到[我的]<work>(播放列表|歌单)
  book:
    count: 170
    say: |
      <ask>(预订|订|预定|找)[一个|一家|一张][<moment>][在<city>][的](<n>个人的|<n>人)(餐厅|位子|桌子|酒吧|座位)<end>
      <ask>[在<city>](为|给)(<n>个人|我和<person>)(预订|订)[一家][<work>](餐厅|餐馆|酒馆)[，<moment>]
      (帮我|给我)(叫|订|打)[一辆|个|一张](车|出租车|去<city>的(机票|火车票)|酒店)[<moment>]
  order:
    count: 50
    say: |
      (帮我|给我)(叫|点|订)[个|一份](外卖|披萨|奶茶|咖啡|午饭)[<moment>]
  device:
    count: 50
    say: |
      <ask>(打开|关掉|调高|调低)(灯|空调|电视|音量|蓝牙)
  contact:
    count: 50
    say: |
      (帮我|替我|你能)给<person>(打个电话|发条短信|发个微信|发邮件)[说我会迟到|吗]
  directions:
    count: 40
    say: |
      (去<venue>怎么走|导航到<venue>|到<city>要多久|去<venue>的路上堵不堵)<q>
  plan_day:
    count: 50
    say: |
      <ask>(规划|计划|安排)[一下](我的一天|{time:(今天|明天)}[的时间|的任务])
      我(现在|接下来)(该|应该)(先做|做)(什么|啥)<q>
  history:
    count: 90
    say: |
      我{time:(昨天|今天|这周|上周|上个月)}(完成|做|做完|干)了(什么|哪些事|哪些任务|啥)<q>
      我(上次|上一次|最近一次)<T>是(什么时候|哪天)<q>
      我{time:(今天|昨天|这周)}<T>了(吗|没有|几次)<q>
  find:
    count: 60
    say: |
      <ask>(搜索|查找|找一下|搜一下)(所有|我的)(关于|有关|提到){title:(<paper>|<person>|<event>)}的(内容|东西|记录|事项)
      (搜索|搜一下){title:(<paper>|<bill>|<belonging>)}
  follow_up:
    count: 260
    say: |
      [不对，|不，|还是][把它|把这个|把那个]<shift>(<moment>|<day>)[吧]
      (删掉|取消|完成|跳过)(它|这个|那个|第<hour>个|最后一个)|(它|这个|那个|第<hour>个)(删掉|完成了|不要了)
      那<day>呢<q>|<moment>|<day>|<amount>后
      好|好的|是的|对|不|不用了|算了|确认|撤销|完成|做完了|等会儿|再过<amount>|稍后提醒|贪睡[<amount>]|再睡<amount>
  command:
    count: 180
    say: |
      我[现在]在<city>[了]|(把)时区(改成|设为)<city>|(用|改用|切换到)(24小时制|英文|中文|摄氏度)|叫我<person>|(查看|打开)(设置|用量)
      <repeat><clock>(给我发|发送)(简报|日报|天气)|(停止|取消)[每日]简报|(连接|同步|断开|导出|导入)[我的](日历|谷歌日历|数据|账号)|删除我的(账号|数据)|忘(掉|记)<fact>
      (每个|所有)会议前<amount>提醒我|我的工作时间是<clock>到<clock>|把<task>(分配|指派)给@<latin>|(暂停|恢复)[我的][所有]提醒|把<list_name>清单(分享|共享)给<person>
