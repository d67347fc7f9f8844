# Left out of searches, the longer ones first.
common: >-
  为什么 什么时候 什么地方 什么 哪里 哪儿 哪个 哪天 多少 怎么样 怎么 几号 几点 我们 现在 来着 名字 是不是 有没有
  我 你 的 是 在 了 吗 呢 吧 啊 呀 谁 哪 啥 几 有 个 叫
