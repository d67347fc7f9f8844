- tool: calendar_create
  label: Add an event
  subject: title
  say: |
    stick {lunch with Priya} in my diary [on thursday at 1]
    pop {the school play} on the calendar [for june 4th]
    get {the board meeting} onto my calendar [for monday at 9]
    write {piano recital} into my calendar [on the 14th]
    note {the vet visit} on my schedule [for tomorrow at 3]
    enter {parents evening} in my planner [on may 6]
    mark {our anniversary} on the calendar [for october 2nd]
    mark [april 9th] as {Tom's birthday} in my calendar
    mark [next friday] down for {the offsite}
    put me down for {yoga} [on tuesday at 6pm]
    put down {a meeting} [for wednesday at 11]
    save the date [august 20] for {the wedding}
    reserve [friday afternoon] on my calendar for {writing}
    hold [2 to 3 tomorrow] for {the interview}
    i need {the eye exam} on my calendar [for the 8th]
    i want {game night} scheduled [for saturday at 7]
    i'd like {brunch with Ana} added to the calendar [on sunday]
    {the conference} needs to go on my calendar [on march 22]
    i have {a haircut} [on friday at 4], put it in my calendar
    i'm seeing {the dentist} [on the 11th at 10], add that to my schedule
    there is {a party} [on saturday night], add it to the calendar
    i've got {a meeting with the bank} [tomorrow at 2]
    i am meeting {Joe} [on monday at noon], note it down
    we have {a team dinner} [next thursday], save it as an event
    update my calendar with {the product launch} [on july 1]
    make an entry in my calendar for {jury duty} [on the 19th]
    make room in my schedule for {a run} [tomorrow at 7am]
    set {a meeting with Lena} [for 3pm on wednesday]
    set up {a call with the auditors} [next tuesday]
    fix {a meeting with the sales team} [tomorrow morning]
    arrange {a catch-up with Omar} [on friday]
    organise {a review meeting} [at 4 today]
    plan {dinner with my parents} [for sunday at 6]
    make {an appointment with Dr Rao} [for the 5th]
    i need to schedule {a meeting with HR}
    i want to create a calendar event
    add something to my calendar
    help me put a new event on the calendar
    new calendar entry [for the 30th]
    set an event [for next monday at 10]
    set a recurring event for {swimming} [every tuesday at 7]
    create a repeating event called {payday} [on the 25th of each month]
    add this event to my calendar and repeat it [weekly]
    {meeting with Carla} [on thursday at 2pm]
    {doctor's appointment} [next wednesday at 9:30]
    add {Nina's birthday} [on september 3rd]
    add {lunch with Ben} [at noon tomorrow]
    to my calendar, add {the marathon} [on april 18]
    on [tuesday]'s calendar put {car service}
    put a note on my calendar about {the inspection} [on the 2nd]
    include {soccer practice} in my schedule [on mondays]
    invite {Sam} to a meeting [on friday at 10]
    add to my calendar {a checkup} [on the 3rd]
    for my calendar, add {Dad's birthday} [on may 1]
    be sure to put {the staff meeting} in my calendar [for may 2 at 9]
    write down {a meeting} [at 6pm]
    add {Ivy's graduation} [on 12 june at 2pm]
    set a {birthday} event [for friday]
    [on may 5] set {a meeting with the board}
    {meeting} [next friday]
    repeating event {standup} [on weekdays]
    make this event repeat [every monday]
    put {quiz night} on the family calendar [for the 6th]
- tool: calendar_list
  label: Show my calendar
  say: |
    what's my day looking like [tomorrow]
    how busy am i [on thursday]
    how packed is my schedule [this week]
    how is [friday] shaping up on my calendar
    walk me through my day
    run me through [tomorrow]'s schedule
    give me a rundown of my appointments [for monday]
    read out my calendar [for the 12th]
    take a look at my calendar [for june 3rd]
    i'd like to know what's in my diary [on april 6]
    i need to see what i have scheduled [on the 21st]
    tell me what is written on my calendar [for may 9th]
    what's in store for me [next week]
    what's lined up [for the weekend]
    what is planned [for tuesday afternoon]
    what are my plans [for saturday]
    what's the plan [for today]
    what's on the agenda [this morning]
    what's on the books [for july 20]
    what is happening [on march 8] according to my calendar
    what have i got on [between 1 and 4 tomorrow]
    what am i booked for [on wednesday]
    what did i schedule [for the 2nd of august]
    what events are coming up
    which meetings am i in [today]
    what appointments are left [this month]
    upcoming events on my calendar
    list the events i have saved
    any plans [tonight]
    anything booked [for november 5th]
    is anything scheduled [for the 30th]
    is there something on my calendar [on sunday]
    do i have something going on [on friday night]
    have i made plans [for new year's eve]
    have i got meetings [after lunch]
    am i doing anything [on the 17th]
    am i meeting anyone [tomorrow]
    do i need to be anywhere [this afternoon]
    where do i have to be [at 3]
    who am i meeting [on monday]
    who is coming to the meeting [tomorrow]
    is [october 10] clear on my calendar
    is my schedule empty [on tuesday]
    check if i have any appointments [next week]
    find out what my calendar holds [for december 1st]
    summarize my schedule [for this week]
    schedule [for tomorrow]
    calendar events [in february]
    are there any birthdays on my calendar [this month]
    what are the details of [today]'s event
    tell me more about the event [on saturday]
    how many meetings are there [on thursday]
    remind me what's on my calendar [today]
    what time is my first meeting [tomorrow]
    how long is the meeting [this afternoon]
    where is the meeting being held [today]
    when does the event start [tonight]
    what am i meant to be doing [this evening]
    have i got anything to do [on june 5th]
    where am i due to be [tomorrow at 10]
    my plans [for the week]
    i want my agenda [for april 2]
    am i off work [on friday]
    search my schedule [for next week]
    what have i got set [for the 18th]
    how many meetings did i have [last week]
- tool: calendar_list
  label: Show my calendar
  subject: which
  say: |
    is {the school play} on my calendar
    is there an entry for {the eye exam} in my calendar
    do i have an event named {game night} on my schedule
    does my calendar have {the wedding} on it
    did i put {the vet visit} on the calendar
    have you added {the offsite} to my calendar
    check whether {parents evening} is in my diary
    look through my calendar for {the inspection}
    find the event called {book club}
    what day is my {dentist} appointment
    when am i seeing {the doctor}
    when did i schedule {the car service} for
    when is the {budget} meeting
    when's my meeting with {Lena}
    what time is the {team} meeting scheduled for
    what time do i meet {Omar}
    what date is {the office party} on my calendar
    where is the {planning} meeting taking place
    how long until my {physio} appointment
    is my {lunch with Ben} still on
    give me information about the {launch} event
    what is the {next} thing on my schedule
    what's my {next} upcoming event
    what time is my {massage on thursday}
    what time is {the party on saturday}
    when and where is {Leo's birthday dinner}
    what time am i picking up {Maya}
    see if i have an event titled {baby shower} on my calendar
- tool: calendar_delete
  label: Cancel an event
  subject: which
  say: |
    take {the school play} off my calendar
    get {lunch with Priya} off the calendar
    pull {the board meeting} from my schedule
    strike {yoga on tuesday} from my diary
    erase {the vet visit on the 8th} from the calendar
    wipe the {game night} event
    scratch my {dentist} appointment
    call off {the meeting with Lena}
    ditch {tomorrow's meeting}
    unschedule {the review}
    i want {the wedding} removed from my calendar
    i need {the eye exam} taken off my schedule
    i have to take {soccer practice} out of my calendar
    {the party} should be deleted from my calendar
    {the offsite} fell through, take it off the calendar
    {dinner with Ana} is cancelled, so remove it from my calendar
    i can no longer make {the recital}, delete the event
    from my calendar, remove {jury duty}
    go into my calendar and delete {the inspection}
    find {the launch} event and remove it
    remove the event named {book club}
    delete the calendar entry for {Tom's birthday}
    cancel the appointment i have {on monday}
    get rid of the {next} event on my calendar
    remove my upcoming event
    delete {this} event from the calendar
    drop the event scheduled for {friday at 3}
    cancel {dinner with my parents on sunday}
    remove {lunch with Ben tomorrow}
    delete {Nina's birthday party}
    i'd like to cancel an event
    calendar event delete
    remove {the picnic} from my calendar [for may 4]
    take {bowling} off the calendar [on the 12th]
    find {lunch with Dad} in my calendar and get rid of it
    cancel the {sales} meeting [on wednesday]
    delete my {brunch} [on sunday]
    i won't be at {the party}, so take it off my calendar
- tool: calendar_delete
  label: Cancel an event
  set: {which: all}
  say: |
    wipe my calendar clean
    empty out my whole schedule [for friday]
    make my calendar blank [on the 9th]
    i want my calendar cleared [for may 3rd]
    i need all events removed from my calendar
    take everything off my schedule [tomorrow]
    erase every entry in my calendar
    get rid of all my appointments [this week]
    call off all of my meetings [today]
    cancel all my plans [for the weekend]
    delete whatever is scheduled [on june 12]
    remove anything i have on the calendar [next monday]
    free up my entire day [on thursday]
    clear all activities from my agenda
    reset the calendar completely
    scrap all scheduled events
    i need an empty calendar [on june 2]
    clear the calendar for the day of [july 9]
    [on the 14th], clear my schedule
- tool: calendar_change
  label: Change an event
  event: false
  subject: which
  say: |
    switch my {dentist} appointment to [thursday]
    {the team meeting} has moved to [3pm], update my calendar
    {lunch with Priya} is now [on friday], change it in my calendar
    change the date of {the party} on my calendar to [june 9]
    give {the review} meeting a new time
    i need to rearrange my {physio} appointment
    rebook {the interview} [for monday at 10]
    edit the {offsite} event in my calendar
    modify my calendar entry for {the recital}
    i want to change an event on my calendar
    have {the standup} start [at 9:30] instead
