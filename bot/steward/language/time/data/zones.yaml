# People write EST all year round, so an abbreviation means its region's clock. One that is
# the person's own, such as CST in China or IST in Dublin, means their zone instead.
abbreviations:
  {utc: UTC, gmt: UTC, zulu: UTC, bst: Europe/London, cet: Europe/Berlin, cest: Europe/Berlin,
  eet: Europe/Athens, eest: Europe/Athens, msk: Europe/Moscow, ist: Asia/Kolkata,
  sgt: Asia/Singapore, hkt: Asia/Hong_Kong, jst: Asia/Tokyo, kst: Asia/Seoul,
  aest: Australia/Sydney, aedt: Australia/Sydney, acst: Australia/Adelaide,
  acdt: Australia/Adelaide, awst: Australia/Perth, nzst: Pacific/Auckland, nzdt: Pacific/Auckland,
  est: America/New_York, edt: America/New_York, et: America/New_York, cst: America/Chicago,
  cdt: America/Chicago, ct: America/Chicago, mst: America/Denver, mdt: America/Denver,
  mt: America/Denver, pst: America/Los_Angeles, pdt: America/Los_Angeles, pt: America/Los_Angeles,
  akst: America/Anchorage, akdt: America/Anchorage, hst: Pacific/Honolulu, brt: America/Sao_Paulo,
  sast: Africa/Johannesburg, pkt: Asia/Karachi, wib: Asia/Jakarta, pht: Asia/Manila}

# When only the local time is known, the first of these that shows it is chosen.
most_lived_in: >-
  America/New_York America/Chicago America/Los_Angeles America/Denver Europe/London Europe/Berlin
  Asia/Shanghai Asia/Kolkata Asia/Tokyo Australia/Sydney America/Sao_Paulo Europe/Athens
  Europe/Moscow Asia/Dubai Asia/Karachi Asia/Dhaka Asia/Bangkok Pacific/Auckland
  Australia/Brisbane Australia/Adelaide Australia/Darwin America/Halifax America/St_Johns
  America/Anchorage Pacific/Honolulu Asia/Tehran Asia/Kabul Asia/Kathmandu Asia/Yangon
  Africa/Abidjan Pacific/Chatham
