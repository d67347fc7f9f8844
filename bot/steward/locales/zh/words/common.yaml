# Terms here can be used in every skill's phrases. Traditional characters are read as simplified.
terms:
  show: (查看|显示|列出|看看|看一下|看下|查一下|查查|查下|查询|打开|给我看看|给我看)
  delete: (删除|删掉|删了|取消掉|取消|去掉|移除|清除|清空)
  move: (改到|改回|改成|改为|改在|挪到|移到|换到|换成|推迟到|延后到|延期到|提前到|调到)
  every: (所有|全部)[的]
  shift_begins: (推迟|延后|延迟|推后|往后|顺延|提前|提早|往前)
  oops: (不对|不是|不|错了|[我]说错了|等等|抱歉|还是)
  correction: >-
    ([<oops>] [<oops>] [把它]<move>|<oops> [<oops>] [是|应该是|我是说]|(应该是|我是说)|[<oops>] 不是{_wrong:time}[而]是){when:time}
    |[<oops>] 是{when:time}不是{_wrong:time}
  nudge: "[<oops>] [再]{when:nudge}"
  nudge_begins: (晚|早)
  nudge_ends: (分钟|小时|钟头|天)
  done: (完成|做完|办完|搞定|做好|弄完|弄好|办好)[了]
  chore: (吃|喝|买|交|取|拿|寄|发|打|写|洗|关|还|付|缴|订|修|送|做|弄|晾|收|回|看|倒|接|拖)
  did_it: "[好的|嗯] [我|这个]([已经|已](<done>|<chore>(过|完|好)了)|(已经|已)<chore>[了]|(吃|喝|买|交|取)了)[啦]"
  over: "[好|完|过]了[啦|哦][.|!]"
  what: (什么|哪些|啥)

opening: (请你|请问|请|麻烦你|麻烦|能不能|可不可以|你能|你好|帮我|帮忙|另外|还有|顺便|再|对了|哦|(那个|好的|好|谢谢),|那就)
closing: (谢谢你|谢谢|多谢|好吗|好么|可以吗|行吗|吧|哦|啊|呀|喔|哟)
musing: (嗯|那么|那|就|要不|大概|还是|我是说|<move>)
choosing: (就|选|要|订)
chosen: (可以|就行|好了|挺好|不错)
stalling: (嗯|等等|等一下|我想想|让我想想|不知道|忘了|我忘了)
changing: (<delete>|把|将|完成|推迟|跳过|暂停|恢复)
before_title: 提醒我
nod: (好|好了|好的|好吧|行|嗯|嗯嗯|收到|知道了|知道啦|好嘞|好滴|没事了|没问题|明白|明白了|不错|太好了|再见|拜拜|晚安)
thanks: "[非常|太](谢谢|多谢|感谢|谢啦|谢了|辛苦|🙏)[你|您][啦|了]"
joint: (然后|并且|另外|还有|顺便)
retry: "<oops>,{request}"
sequel: "{when}点{title}"
no_sequel: "{when}点[半|{minutes}分](的|前|之前|以前|结束|开始|出发)[{rest}]"
swaps: ["[<oops>] 不是{wrong}[而]是{right}", "[<oops>] 是{right}不是{wrong}", "<oops> (是|应该是){right}", "<oops> {number}"]
delaying: (推迟|延后|延迟)
filler: (的|我|那|个|这)
it: (它|这[件]事|这个|那个|这条|那条|刚才那个|刚才的)
quoted: (这|那)[条|个|件](消息|信息|事)
pointer: 这(个|条|些|件)
described: "{how}[的](那个|那条)"
link: 到
all: (所有|全部|全都|都)[的]
"yes": (是|是的|对|好|好的|可以|行|嗯)
confirm: (确认|确定)
"no": (不|不是|不用|不用了|不要|不要了|算了|取消)
positions:
  - "[第]{place}[个|条|项|件]"
  - "{place}一(个|条|项|件)"
ordinals: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 七: 6, 八: 7, 九: 8, 十: 9, 最后: -1}

# For the tagger's readings.
alarm_title: 闹钟
timer_title: 时间到了
wake_title: 起床
meeting_title: 和{}见面
with: (和|跟|与)
shopping: 购物
waking: (叫醒|叫我|起床)
ours: (我们|大家|咱们)
our_todos: (我们|大家|咱们|群里|共享)[的] (清单|列表|待办|任务)
our_calendars: (我们|大家|咱们|群里|共享|家庭|团队)[的] (日历|日程)
our_reminders: (我们|大家|咱们|群里)的 提醒
my_todos: 我[自己]的 (清单|列表|待办|任务)
my_calendars: 我[自己]的 (日历|日程)
my_reminders: 我[自己]的 提醒
unowned: (我们|咱们)
lacking: (没了|用完|快没|吃完了)
here: (这里|这边|外面|本地)
before_time: (在|于|大约|大概|需要)
small: (的|我|去|要|了|一|个|下)
lead_in: (得|需|必|须|还|有|场|家|里|没|用|完|快|不|够|该|买|在|吧|哈|哦|啊|谢)
about: (关于|有关)
reminding: 提醒
finishing: (完|好|搞定|勾|划|了)
nagging: ["[{a}]每[隔]{every}(催|提醒|叫)[{b}]"]
negation: (不要|不用|不必|不想|不需要|不许|无需|别|甭|没必要|没让|没叫|没说)
no_negation: (别[让我]忘|不要[让我]忘|不想忘|要不要|用不用|需不需要|别留|特别|别人|别的|分别|告别|级别|类别)
hearsay: ((他|她|他们|她们|有人|别人|老板|同事)[刚才|刚|跟我|对我](说|问)|(如果|要是|假如)我说|提醒(你|您))
wondering: "[你|我](怎么|怎样|如何|为什么|为啥)"
asking: (怎么|怎样|如何|为什么|为啥|[我|你](有没有|是不是|是否)|谁|什么)
# What input methods offer in place of the word that was meant.
shorthand: {题醒: 提醒, 提行: 提醒, 体醒: 提醒, 提省: 提醒, 待班: 待办, 带办: 待办, 日成: 日程, 日呈: 日程,
  天汽: 天气, 删出: 删除, 取销: 取消, 撤消: 撤销, 安派: 安排, 填加: 添加}
