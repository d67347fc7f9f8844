"""The calendar: events as iCalendar resources, agendas, free time and alerts."""
