name: 中文
script: '[\u3400-\u9fff]'
tagged: true
