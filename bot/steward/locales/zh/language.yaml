name: 中文
