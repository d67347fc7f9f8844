it: (questo|quello)
thanks: grazie
"no": (no|basta)
opening: (dai|allora)
filler: (il|la|di)
