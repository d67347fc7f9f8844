# The vocabulary of the Chinese templates. Rules that start with "public" come from jieba's dictionary.
rules:
  person: 妈妈|爸爸|老妈|奶奶|外婆|老婆|老公|儿子|女儿|孩子|姐姐|哥哥|老板|客户|房东|同事|朋友|室友|(小|老)<surname>|(小|老)<surname>|<surname>(总|老师|医生|经理|姐|哥|律师|阿姨)|<public_name>|Amy|Tom|Lisa
  other_person: 他|她|他们|我(妈|爸|姐|哥|同事|朋友|老板|室友|老公|老婆)|<person>|<person>|邻居|隔壁<surname>叔
  surname: 王|李|张|刘|陈|杨|赵|黄|周|吴|徐|孙|马|朱|林|何|高|郑
  city: 北京|上海|广州|深圳|杭州|成都|南京|武汉|西安|香港|台北|东京|纽约|伦敦|巴黎|旧金山|<public_city>|<public_city>|<public_city>|<latin>
  latin: <public_latin>|<public_latin> <public_latin>
  venue: 公司|学校|医院|星巴克|体育馆|图书馆|老地方|<n>楼会议室|会议室[A|B|3]|万达|海底捞|咖啡厅|<public_city>|<public_noun>(中心|馆|店)
  grocery: 牛奶|鸡蛋|面包|大米|酱油|盐|醋|食用油|苹果|香蕉|西红柿|青菜|猪肉|豆腐|酸奶|咖啡|茶叶|啤酒|纸巾|卫生纸|洗衣液|洗洁精|洗发水|牙膏|垃圾袋|电池|灯泡|猫粮|狗粮|猫砂|尿不湿|奶粉|口罩|感冒药|打印纸|水果|<public_noun>
  groceries: <grocery>|<grocery>|<grocery>和<grocery>|<grocery>、<grocery>(、|和)<grocery>
  paper: 周报|月报|报告|方案|合同|PPT|论文|作业|预算|报销单|简历|发票|标书|材料|总结|设计稿|需求文档|申请表|季度报表|代码|会议纪要|绩效自评|<public_noun>(报告|方案|材料)
  bill: 房租|水电费|电费|话费|物业费|信用卡|房贷|学费|保险|燃气费|停车费|网费|花呗|社保
  belonging: 车|电脑|手机|空调|冰箱|水龙头|钥匙|护照|身份证|雨伞|充电器|自行车|洗衣机|窗户|眼镜|<public_noun>
  task: |
    (买|去买|记得带|下单)<grocery>|(交|还|缴)<bill>|(写|交|提交|发|改|审|打印|准备|整理|完成|看)<paper>|给<person>(打电话|回电话|发邮件|回消息|买礼物|转账|送东西|发<paper>)
    (修|洗|带|换|取|还|检查|清理)<belonging>|(接|送|联系|约|催|问|找)<person>|把<paper>(发给|交给)<person>|(订|买|抢)(机票|火车票|酒店|蛋糕|电影票)
    吃药|喝水|取快递|寄快递|倒垃圾|浇花|遛狗|喂猫|关火|关煤气|收衣服|晾衣服|打卡|量血压|拉伸|睡觉|做饭|背单词|练琴|接孩子放学|出门|加油|挂号|续签证|备份数据|打扫卫生|吃维生素|还书|去银行|起来活动|签到
    <public_verb><public_noun>|<public_verb><public_noun>|去<public_verb>|(review|update|check) <latin>
  event: |
    开会|例会|周会|晨会|组会|部门会议|项目评审|产品评审会|面试|培训|团建|年会|述职|答辩|考试|家长会|讲座|发布会|电话会议|复盘会|一对一|客户拜访|需求讨论|站会|<public_noun>(会议|评审|培训|讲座|课|比赛|讨论会)
    看牙|看牙医|牙医|体检|复诊|产检|打疫苗|理发|剪头发|洗牙|按摩|保养车|看房|搬家|看电影|演唱会|聚餐|婚礼|同学聚会|生日聚会|<person>(生日|的婚礼|的生日会)|<public_verb>
    (瑜伽|钢琴|游泳|英语|舞蹈|网球|画画|数学)课|健身|跑步|打(羽毛球|篮球|网球)|踢球|爬山|(飞|去)<city>[出差]|去<city>的(航班|高铁|飞机)|带<person>(看病|打针|体检|去公园)|(师傅|保洁)上门
  meetup: 吃饭|开会|见面|喝咖啡|吃午饭|吃晚饭|通话|聊项目|打球|逛街|视频|面谈|看电影|对需求|讨论<paper>|吃火锅
  list_name: 购物|工作|买菜|家务|旅行|读书|超市|学习|行李|采购|愿望
  topic: 量子力学|通货膨胀|人工智能|时间管理|春天|历史|区块链|<public_noun>|<public_noun>|<public_verb>
  n: 1|2|3|4|5|6|8|10|15|20|30|一|两|三|四|五|十|二十
  hour: 1|2|3|4|5|6|7|8|9|10|11|12|一|两|三|四|五|六|七|八|九|十|十一|十二
  digit_hour: 1|2|3|4|5|6|7|8|9|10|11|14|15|18|20
  part: 早上|上午|中午|下午|下午|晚上|晚上|傍晚|凌晨|早晨|清晨|早|晚
  clock: "[<part>]<hour>点[半|半|钟|15|30分|一刻|十分|整]|<part><hour>点|<part><hour>点|[<part>]<digit_hour>(:|：)(00|30|15|45)|<part><digit_hour>时"
  weekday: (周|周|星期|礼拜)(一|二|三|四|五|六|日|五|三)|星期天
  date: (1|3|4|5|6|10|12|三|四|五|十)月(1|3|8|12|15|18|20|25|28|十五|二十|一)(日|号)|(5|10|15|20|25|十五)号|下个月(1|5|10|15)号
  day: 明天|明天|明天|今天|后天|大后天|<weekday>|<weekday>|(下|这|本|下个|这个)<weekday>|<date>|<date>|周末|月底
  period: <day>|<day>|今天|明天|(这|下|本)周|(这个|下个)(星期|月|周末)|<day>(上午|下午|晚上|早上)|今晚|最近|未来<n>天
  amount: <n>分钟|<n>分钟|<n>[个]小时|半[个]小时|一个半小时|<n>天|一周|<n>秒
  repeat: 每天|每天|每<weekday>|每个<weekday>|[每个]工作日|每月(1|5|10|15|25|一)号|每个月(1|10|20)号|每周一三五|每隔<amount>|每<amount>|每年<date>|每个法定工作日|每个周末|周一到周五|每月最后一天
  moment: <day><clock>|<day><clock>|<day><clock>|<clock>|(今晚|明早|明晚|今早)<hour>点[半]|<day>(上午|下午|晚上)
  when: <moment>|<moment>|<moment>|<day>|<amount>(后|以后|之后)|过<amount>|<repeat>[<clock>]|<repeat><clock>|每(晚|早)<hour>点
  event_when: <moment>|<moment>|<moment>|<day>|<day><clock>(到|至|-)<hour>点|<repeat><clock>
