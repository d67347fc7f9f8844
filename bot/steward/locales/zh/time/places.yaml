# Names beyond those that CLDR has in these locales.
locales: [zh_Hant, zh]
zones:
  Asia/Shanghai: >-
    中国, 国内, 大陆, 东八区, 北京, 上海, 广州, 深圳, 天津, 重庆, 成都, 杭州, 南京, 武汉, 西安, 苏州, 长沙, 郑州, 青岛, 济南,
    沈阳, 大连, 哈尔滨, 长春, 厦门, 福州, 合肥, 昆明, 南宁, 贵阳, 南昌, 太原, 石家庄, 兰州, 宁波, 无锡, 东莞, 佛山, 珠海,
    海口, 三亚, 拉萨, 广东, 浙江, 江苏, 四川, 山东, 福建, 湖北, 湖南, 河南, 河北
  Asia/Hong_Kong: 香港
  Asia/Macau: 澳门
  Asia/Taipei: 台湾, 台北, 高雄, 台中, 台南, 新竹
  Asia/Tokyo: 大阪, 京都, 横滨, 名古屋
  Asia/Seoul: 韩国, 釜山
  Asia/Kuala_Lumpur: 马来西亚, 槟城
  Asia/Kolkata: 印度, 孟买, 新德里, 班加罗尔
  Asia/Ho_Chi_Minh: 越南, 河内
  America/New_York: 美东, 美国东部, 东部, 波士顿, 华盛顿, 费城, 迈阿密, 亚特兰大
  America/Chicago: 美中, 美国中部, 休斯顿, 达拉斯, 奥斯汀
  America/Los_Angeles: 美西, 美国西部, 太平洋, 加州, 旧金山, 三藩市, 硅谷, 湾区, 西雅图, 圣地亚哥, 拉斯维加斯
  America/Toronto: 渥太华, 蒙特利尔
  Europe/London: 英国, 曼彻斯特, 爱丁堡
  Europe/Berlin: 德国, 中欧, 慕尼黑, 法兰克福, 汉堡
  Europe/Madrid: 西班牙, 巴塞罗那
  Europe/Lisbon: 葡萄牙
  Europe/Rome: 米兰
  Australia/Sydney: 堪培拉
  Pacific/Auckland: 新西兰, 惠灵顿
  UTC: 世界, 格林尼治, 格林威治
