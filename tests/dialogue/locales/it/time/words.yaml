near_day: |
  domani -> days_ahead=1
part: |
  alle <clocks+any_clock>
connector: |
  di
