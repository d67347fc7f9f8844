name: English
tagged: true
