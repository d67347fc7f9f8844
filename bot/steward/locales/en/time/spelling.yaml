after_place: time timezone
# A word one slip away from one of these is read as it, unless it is a word itself.
often_mistyped: >-
  tomorrow tonight monday tuesday wednesday thursday friday saturday sunday minutes morning
  afternoon evening midnight january february september october november december weekday
not_typos: >-
  sundae sundry frida mourning moaning minuets minuses mooning mooring morphing morning
  eventing evenings tonights midnights mornin horning corning
