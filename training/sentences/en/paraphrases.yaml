# Roundabout ways to ask, and near misses, one sentence a line.
sentences:
  unsupported statement follow_up command:
    count: 595
    say: |
      add this track to my running playlist
      put that album on my favourites list
      remove this song from the playlist
      what's on my playlist
      play my list of podcasts
      play something relaxing
      put on some jazz
      skip to the next song
      who sings this
      repeat that track
      resume my audiobook
      tune in to the morning radio show
      i love this band, remember that for my music
      turn it up a bit
      be quiet for an hour
      dim the bedroom lamps
      make the lights cooler
      switch on the kitchen plug at 7
      set the thermostat to 20 degrees
      what temperature is the heating set to
      turn the air conditioning down
      it's too dark in here
      start the robot vacuum
      clean the living room floor
      brew me an espresso at 7
      preheat the oven
      what temperature should i roast a chicken at
      how long do i boil an egg
      how hot should the oil be for frying
      is it safe to eat rice left out overnight
      how long does milk keep in the fridge
      what do i need for pancakes
      list the ingredients in pesto
      what can i swap for buttermilk
      suggest something for dinner tonight
      what should i cook tomorrow
      how much protein is in tofu
      find me a recipe for dal
      order a pizza for 7pm
      order everything on my grocery list online
      buy more paper towels from the store's website
      where is my delivery
      when will my parcel arrive
      cancel my order
      cancel my subscription
      book a table for four at 8 tonight
      make a dinner reservation at the thai place on friday
      cancel my restaurant reservation
      i no longer need the table i booked, cancel the reservation
      confirm my reservation for saturday at 7
      do i have a reservation at the steakhouse
      does that bistro take reservations
      how busy is the noodle bar around 6
      how long is the wait at the diner
      is the new sushi place any good
      book me a flight to Rome on the 3rd
      is my flight on time
      when does my plane land
      what time do i board
      find a hotel in Vienna from monday to thursday
      i need a hire car for next week
      get me a taxi to the airport at 5
      schedule a ride for tomorrow morning
      when is the next train to Leeds
      what's the bus timetable on sunday
      buy a rail ticket for friday
      how bad is the traffic right now
      what are the road conditions on the motorway
      how long will it take to get to work
      directions to the nearest pharmacy
      where am i
      share my location with Dad
      what should i see in Kyoto
      things to do in Chicago this weekend
      what's going on in town tonight
      are there any concerts near me this weekend
      what local events are happening downtown
      any festivals in the city next month
      recommend a film for tonight
      what's on tv this evening
      what time does the museum close
      when is the next world cup
      when do the Lakers play
      what's the league schedule this season
      who won the match last night
      is it safe to travel to Peru
      do i need a visa for Vietnam
      which vaccines do i need for Kenya
      what sockets do they use in Italy
      what can i take in my carry-on
      my suitcase went missing
      what time zone is Denver in
      what time is it in Seoul
      what's the time
      what's today's date
      what day is it tomorrow
      what date will it be in ten days
      what day of the week is the 23rd
      how many days until christmas
      when is the next public holiday
      when is easter this year
      start a timer
      time ten minutes for me
      how long is left on the timer
      what's my bank balance
      list my recent transactions
      what did i spend on fuel last month
      move 200 to my savings
      pay my electricity bill
      schedule a payment to my credit card
      when is my water bill due
      remind me how much my phone bill is
      what is the due date on my card
      how much do i owe this month
      what's the least i can pay on my statement
      when do i get paid next
      what's my salary
      how much tax will i owe
      where do i get my tax form
      what is my credit score
      how can i improve my credit rating
      raise my card limit
      when does my card expire
      my card was refused at the till
      i lost my debit card
      block my account
      there's a charge i don't recognise, remove it
      i need a replacement card
      how long until my new card arrives
      order new cheques
      i forgot my pin
      i can't remember my password
      what's my routing number
      how many loyalty points do i have
      cash in my rewards
      tell my bank i'll be abroad next week
      put a travel notice on my account for Spain from the 4th to the 9th
      has my application been approved
      roll over my pension
      what does my insurance cover
      list my health benefits
      switch my insurance plan
      what's the exchange rate for yen
      how did the markets do today
      what's the forecast for the economy
      forecast our sales for next quarter
      how much holiday do i have left
      how many days off have i taken
      i want to request leave for june 3rd to 7th
      put in a vacation request for next week
      has my time off been approved
      file a pto request from the 2nd to the 6th of may
      any news on my request for a day off
      what is the status of my vacation request
      cancel the dinner reservation i made
      what day does my next paycheck arrive
      is the rent bill due this month
      notify me of travel advisories for Egypt
      how do i stop my glasses fogging up in the cold
      any emails that came in after 3 today
      purchase all the items on my shopping list
      will the highway be jammed on sunday morning
      schedule my paid time off for the 3rd and 4th
      what will the traffic be like in Tampa tomorrow
      how do i ask for days off
      when is my car due for a service
      when did i last change the oil
      how do i change the oil
      book my car in at a garage for maintenance
      find a mechanic to look at my engine light
      what pressure should my tyres be
      do my tyres need replacing
      have i enough petrol left to get home
      what fuel does my car take
      how do i jump start a battery
      call my sister
      i need to phone the plumber right now
      text Ben that i'm running late
      tell Mum i'll be home at six
      let Sara know the meeting went well
      email the team about friday's meeting
      send an email to my boss asking to move the meeting
      reply to that email and say i will attend
      do i have any new mail
      did anyone write to me today
      read my latest messages
      delete all my emails
      add this address to my contacts
      what's Joe's phone number
      show my contact list
      post this on twitter
      tweet a complaint to the airline
      any new notifications on facebook
      find my phone
      pair with my headphones
      what's in the news today
      give me this morning's headlines
      alert me when there is news about the election
      keep me updated on the trial
      what's happening in the world
      tell me a joke
      give me a fun fact about owls
      tell me a story
      let's play a game
      flip a coin
      roll two dice
      what's 15 percent of 80
      add 34 and 58
      take 12 from 90
      convert 30 celsius to fahrenheit
      how many cups are in a litre
      how do you spell necessary
      define serendipity
      what does procrastinate mean
      how do i say good morning in german
      translate remind me tomorrow into french
      what is your name
      who made you
      how old are you
      where do you come from
      are you a real person
      what do you do for fun
      do you like cats
      who do you work for
      how are you doing today
      how has your day been
      what's up
      what are your plans for the weekend
      what is the point of life
      call me Captain from now on
      what's my name
      i'll call you Jeeves
      speak more slowly
      use a different voice
      go back to your factory settings
      say that again
      what did you just say
      remind me what you said
      what kinds of things can i ask
      goodbye for now
      see you tomorrow
      good night
      nice talking to you
      i appreciate it
      yes that's right
      no that's wrong
      maybe, i'm not sure
      stop what you're doing
      hold on a second
      sounds good
      that's great
      sorry about that
      lol
      who wrote Middlemarch
      when did the Berlin wall fall
      where was Chopin born
      what is the capital of Mongolia
      how tall is Kilimanjaro
      how many people live in Lagos
      tell me about the Roman empire
      list the planets in order
      give me a list of good novels
      what are the top ten films of the year
      why is the sky blue
      how do hurricanes form
      what causes rain
      explain climate change
      how hot is the surface of the sun
      what's the coldest place on earth
      what is a normal body temperature
      i think i have a cold
      what should i do about a headache
      how do i get rid of ants
      how do i remove a wine stain
      how do i clear my browser history
      how to fix a leaking tap
      when should i plant tomatoes
      what do i need to do to become a nurse
      what are the steps to buy a house
      which laptop should i buy
      how much is a used bicycle worth
      who invented the calendar
      how does the lunar calendar work
      what's the best to do list app
      how can i get better at remembering names
      tips for running a good meeting
      write an agenda for a kickoff meeting
      draft a polite reminder email to a client
      write a poem about the rain
      summarise this article for me
      help me plan a trip to Portugal
      help me prepare for my interview tomorrow
      write a function that sorts a list
      remove duplicates from a python list
      how do i schedule a cron job
      what do you think about remote work
      compare these two offers
      plan my week around my deadlines and explain the trade-offs
      which of my tasks matters most, and why
      look at my calendar and todos and suggest how to organise the day
      if it rains tomorrow move my run to the evening
      break this project down into steps
      how do reminders work
      how do i delete a reminder
      why did you remind me twice
      that reminds me of my childhood
      you remind me of my brother
      i'll remind you about it on monday
      we will remind you at 6 tomorrow
      i can remind her tonight
      this song reminds me of summer
      thanks for the reminder
      i hate meetings
      make my task list easier to handle
      i believe the review is on tuesday
      can you forget stuff
      what time does the sun rise tomorrow
      let's take a rain check
      tidy up my schedule so it makes more sense
      my calendar is a nightmare
      my calendar is so full these days
      this schedule is ridiculous
      my to do list keeps growing
      my todo list is stressing me out
      i love having a clean list
      there are too many reminders in my life
      your reminders are really helpful
      that reminder came at a bad moment
      i had a meeting with the bank last week
      we met the new manager on monday
      yesterday's appointment went well
      i was at a conference on tuesday
      the event was a big success
      sorry, i was in a meeting
      i missed my appointment
      lunch was delicious
      the dentist said my teeth are fine
      it rained all through our wedding
      the weather was terrible last winter
      i love this weather
      i hate the cold
      why does it snow more at altitude
      why is it hotter near the equator
      how accurate are weather forecasts
      what's the best season to visit Japan
      email the plumber about the boiler tomorrow
      message the team tonight about the release
      send the report to Kim by friday
      phone the clinic and ask for an appointment
      ask Ben whether he is free on thursday
      find a time that suits everyone and explain why
      make my week less stressful
      what should i focus on given my deadlines
      how much time do i spend in meetings on average
      turn these notes into tasks
      give me a packing list for a ski trip
      make a list of ideas for a birthday party
      suggest a study schedule for my exams
      create a workout plan for next week
      make me a meal plan for the week
      write a shopping list for lasagne
      delete the second paragraph
      change the tone of this message
      remove the typos from this text
      add more detail to your answer
      make it shorter
      can you help me with something
      i have a question
      i need some advice
      tell me more
      what do you mean
      the meeting was really long
      i had a great time at the party
      my schedule has been crazy lately
      i have so much to do
      i'm tired today
      i went to the dentist yesterday
      we had lovely weather on holiday
      i'm feeling under the weather
      my sister is visiting next week
      i'm going to the gym
      i like my coffee black
      my daughter is allergic to nuts
      i live in Porto
      what's my wifi password
      where did i park
      when does my driving licence expire
      when is my mother's birthday
      what did i say about the budget
      what is my shoe size
      what does the contract say about notice
      who is my landlord
      what did we decide last week
      do you remember my favourite colour
      remind me who directed Alien
      remind me how to tie a bow tie
      remind me what the capital of Peru is
  calendar_create:
    count: 126
    say: |
      stick {title:lunch with Priya|<event>} in my diary {time:on thursday at 1}
      pop {title:the school play|<event>} on the calendar {time:for june 4th}
      get {title:the board meeting|<event>} onto my calendar {time:for monday at 9}
      write {title:piano recital|<event>} into my calendar {time:on the 14th}
      note {title:the vet visit|<event>} on my schedule {time:for tomorrow at 3}
      enter {title:parents evening|<event>} in my planner {time:on may 6}
      mark {title:our anniversary|<event>} on the calendar {time:for october 2nd}
      mark {time:april 9th} as {title:Tom's birthday|<event>} in my calendar
      mark {time:next friday} down for {title:the offsite|<event>}
      put me down for {title:yoga|<event>} {time:on tuesday at 6pm}
      put down {title:a meeting|<event>} {time:for wednesday at 11}
      save the date {time:august 20} for {title:the wedding|<event>}
      reserve {time:friday afternoon} on my calendar for {title:writing|<event>}
      hold {time:2 to 3 tomorrow} for {title:the interview|<event>}
      i need {title:the eye exam|<event>} on my calendar {time:for the 8th}
      i want {title:game night|<event>} scheduled {time:for saturday at 7}
      i'd like {title:brunch with Ana|<event>} added to the calendar {time:on sunday}
      {title:the conference|<event>} needs to go on my calendar {time:on march 22}
      i have {title:a haircut|<event>} {time:on friday at 4}, put it in my calendar
      i'm seeing {title:the dentist|<event>} {time:on the 11th at 10}, add that to my schedule
      there is {title:a party|<event>} {time:on saturday night}, add it to the calendar
      i've got {title:a meeting with the bank|<event>} {time:tomorrow at 2}
      i am meeting {title:Joe|<event>} {time:on monday at noon}, note it down
      we have {title:a team dinner|<event>} {time:next thursday}, save it as an event
      update my calendar with {title:the product launch|<event>} {time:on july 1}
      make an entry in my calendar for {title:jury duty|<event>} {time:on the 19th}
      make room in my schedule for {title:a run|<event>} {time:tomorrow at 7am}
      set {title:a meeting with Lena|<event>} {time:for 3pm on wednesday}
      set up {title:a call with the auditors|<event>} {time:next tuesday}
      fix {title:a meeting with the sales team|<event>} {time:tomorrow morning}
      arrange {title:a catch-up with Omar|<event>} {time:on friday}
      organise {title:a review meeting|<event>} {time:at 4 today}
      plan {title:dinner with my parents|<event>} {time:for sunday at 6}
      make {title:an appointment with Dr Rao|<event>} {time:for the 5th}
      i need to schedule {title:a meeting with HR|<event>}
      i want to create a calendar event
      add something to my calendar
      help me put a new event on the calendar
      new calendar entry {time:for the 30th}
      set an event {time:for next monday at 10}
      set a recurring event for {title:swimming|<event>} {time:every tuesday at 7}
      create a repeating event called {title:payday|<event>} {time:on the 25th of each month}
      add this event to my calendar and repeat it {time:weekly}
      {title:meeting with Carla|<event>} {time:on thursday at 2pm}
      {title:doctor's appointment|<event>} {time:next wednesday at 9:30}
      add {title:Nina's birthday|<event>} {time:on september 3rd}
      add {title:lunch with Ben|<event>} {time:at noon tomorrow}
      to my calendar, add {title:the marathon|<event>} {time:on april 18}
      on {time:tuesday}'s calendar put {title:car service|<event>}
      put a note on my calendar about {title:the inspection|<event>} {time:on the 2nd}
      include {title:soccer practice|<event>} in my schedule {time:on mondays}
      invite {title:Sam|<event>} to a meeting {time:on friday at 10}
      add to my calendar {title:a checkup|<event>} {time:on the 3rd}
      for my calendar, add {title:Dad's birthday|<event>} {time:on may 1}
      be sure to put {title:the staff meeting|<event>} in my calendar {time:for may 2 at 9}
      write down {title:a meeting|<event>} {time:at 6pm}
      add {title:Ivy's graduation|<event>} {time:on 12 june at 2pm}
      set a {title:birthday|<event>} event {time:for friday}
      {time:on may 5} set {title:a meeting with the board|<event>}
      {title:meeting|<event>} {time:next friday}
      repeating event {title:standup|<event>} {time:on weekdays}
      make this event repeat {time:every monday}
      put {title:quiz night|<event>} on the family calendar {time:for the 6th}
  calendar_list:
    count: 188
    say: |
      what's my day looking like {time:tomorrow}
      how busy am i {time:on thursday}
      how packed is my schedule {time:this week}
      how is {time:friday} shaping up on my calendar
      walk me through my day
      run me through {time:tomorrow}'s schedule
      give me a rundown of my appointments {time:for monday}
      read out my calendar {time:for the 12th}
      take a look at my calendar {time:for june 3rd}
      i'd like to know what's in my diary {time:on april 6}
      i need to see what i have scheduled {time:on the 21st}
      tell me what is written on my calendar {time:for may 9th}
      what's in store for me {time:next week}
      what's lined up {time:for the weekend}
      what is planned {time:for tuesday afternoon}
      what are my plans {time:for saturday}
      what's the plan {time:for today}
      what's on the agenda {time:this morning}
      what's on the books {time:for july 20}
      what is happening {time:on march 8} according to my calendar
      what have i got on {time:between 1 and 4 tomorrow}
      what am i booked for {time:on wednesday}
      what did i schedule {time:for the 2nd of august}
      what events are coming up
      which meetings am i in {time:today}
      what appointments are left {time:this month}
      upcoming events on my calendar
      list the events i have saved
      any plans {time:tonight}
      anything booked {time:for november 5th}
      is anything scheduled {time:for the 30th}
      is there something on my calendar {time:on sunday}
      do i have something going on {time:on friday night}
      have i made plans {time:for new year's eve}
      have i got meetings {time:after lunch}
      am i doing anything {time:on the 17th}
      am i meeting anyone {time:tomorrow}
      do i need to be anywhere {time:this afternoon}
      where do i have to be {time:at 3}
      who am i meeting {time:on monday}
      who is coming to the meeting {time:tomorrow}
      is {time:october 10} clear on my calendar
      is my schedule empty {time:on tuesday}
      check if i have any appointments {time:next week}
      find out what my calendar holds {time:for december 1st}
      summarize my schedule {time:for this week}
      schedule {time:for tomorrow}
      calendar events {time:in february}
      are there any birthdays on my calendar {time:this month}
      what are the details of {time:today}'s event
      tell me more about the event {time:on saturday}
      how many meetings are there {time:on thursday}
      remind me what's on my calendar {time:today}
      what time is my first meeting {time:tomorrow}
      how long is the meeting {time:this afternoon}
      where is the meeting being held {time:today}
      when does the event start {time:tonight}
      what am i meant to be doing {time:this evening}
      have i got anything to do {time:on june 5th}
      where am i due to be {time:tomorrow at 10}
      my plans {time:for the week}
      i want my agenda {time:for april 2}
      am i off work {time:on friday}
      search my schedule {time:for next week}
      what have i got set {time:for the 18th}
      how many meetings did i have {time:last week}
      is {title:the school play|<event>} on my calendar
      is there an entry for {title:the eye exam|<event>} in my calendar
      do i have an event named {title:game night|<event>} on my schedule
      does my calendar have {title:the wedding|<event>} on it
      did i put {title:the vet visit|<event>} on the calendar
      have you added {title:the offsite|<event>} to my calendar
      check whether {title:parents evening|<event>} is in my diary
      look through my calendar for {title:the inspection|<event>}
      find the event called {title:book club|<event>}
      what day is my {title:dentist|<event>} appointment
      when am i seeing {title:the doctor|<event>}
      when did i schedule {title:the car service|<event>} for
      when is the {title:budget|<event>} meeting
      when's my meeting with {title:Lena|<event>}
      what time is the {title:team|<event>} meeting scheduled for
      what time do i meet {title:Omar|<event>}
      what date is {title:the office party|<event>} on my calendar
      where is the {title:planning|<event>} meeting taking place
      how long until my {title:physio|<event>} appointment
      is my {title:lunch with Ben|<event>} still on
      give me information about the {title:launch|<event>} event
      what is the {title:next|<event>} thing on my schedule
      what's my {title:next|<event>} upcoming event
      what time is my {title:massage on thursday|<event>}
      what time is {title:the party on saturday|<event>}
      when and where is {title:Leo's birthday dinner|<event>}
      what time am i picking up {title:Maya|<event>}
      see if i have an event titled {title:baby shower|<event>} on my calendar
  calendar_delete:
    count: 114
    say: |
      take {title:the school play|<event>} off my calendar
      get {title:lunch with Priya|<event>} off the calendar
      pull {title:the board meeting|<event>} from my schedule
      strike {title:yoga on tuesday|<event>} from my diary
      erase {title:the vet visit on the 8th|<event>} from the calendar
      wipe the {title:game night|<event>} event
      scratch my {title:dentist|<event>} appointment
      call off {title:the meeting with Lena|<event>}
      ditch {title:tomorrow's meeting|<event>}
      unschedule {title:the review|<event>}
      i want {title:the wedding|<event>} removed from my calendar
      i need {title:the eye exam|<event>} taken off my schedule
      i have to take {title:soccer practice|<event>} out of my calendar
      {title:the party|<event>} should be deleted from my calendar
      {title:the offsite|<event>} fell through, take it off the calendar
      {title:dinner with Ana|<event>} is cancelled, so remove it from my calendar
      i can no longer make {title:the recital|<event>}, delete the event
      from my calendar, remove {title:jury duty|<event>}
      go into my calendar and delete {title:the inspection|<event>}
      find {title:the launch|<event>} event and remove it
      remove the event named {title:book club|<event>}
      delete the calendar entry for {title:Tom's birthday|<event>}
      cancel the appointment i have {title:on monday|<event>}
      get rid of the {title:next|<event>} event on my calendar
      remove my upcoming event
      delete {title:this|<event>} event from the calendar
      drop the event scheduled for {title:friday at 3|<event>}
      cancel {title:dinner with my parents on sunday|<event>}
      remove {title:lunch with Ben tomorrow|<event>}
      delete {title:Nina's birthday party|<event>}
      i'd like to cancel an event
      calendar event delete
      remove {title:the picnic|<event>} from my calendar {time:for may 4}
      take {title:bowling|<event>} off the calendar {time:on the 12th}
      find {title:lunch with Dad|<event>} in my calendar and get rid of it
      cancel the {title:sales|<event>} meeting {time:on wednesday}
      delete my {title:brunch|<event>} {time:on sunday}
      i won't be at {title:the party|<event>}, so take it off my calendar
      wipe my calendar clean
      empty out my whole schedule {time:for friday}
      make my calendar blank {time:on the 9th}
      i want my calendar cleared {time:for may 3rd}
      i need {all:all} events removed from my calendar
      take {all:everything} off my schedule {time:tomorrow}
      erase {all:every} entry in my calendar
      get rid of {all:all} my appointments {time:this week}
      call off {all:all} of my meetings {time:today}
      cancel {all:all} my plans {time:for the weekend}
      delete whatever is scheduled {time:on june 12}
      remove anything i have on the calendar {time:next monday}
      free up my entire day {time:on thursday}
      clear {all:all} activities from my agenda
      reset the calendar completely
      scrap {all:all} scheduled events
      i need an empty calendar {time:on june 2}
      clear the calendar for the day of {time:july 9}
      {time:on the 14th}, clear my schedule
  calendar_change:
    count: 22
    say: |
      switch my {title:dentist|<event>} appointment to {new_time:thursday}
      {title:the team meeting|<event>} has moved to {new_time:3pm}, update my calendar
      {title:lunch with Priya|<event>} is now {new_time:on friday}, change it in my calendar
      change the date of {title:the party|<event>} on my calendar to {new_time:june 9}
      give {title:the review|<event>} meeting a new time
      i need to rearrange my {title:physio|<event>} appointment
      rebook {title:the interview|<event>} {new_time:for monday at 10}
      edit the {title:offsite|<event>} event in my calendar
      modify my calendar entry for {title:the recital|<event>}
      i want to change an event on my calendar
      have {title:the standup|<event>} start {new_time:at 9:30} instead
  reminder_create:
    count: 158
    say: |
      give me a nudge {time:at 5pm} to {title:leave for the station|<task>}
      give me a shout {time:in twenty minutes} about {title:the rice}
      i could use a reminder to {title:water the ferns|<task>} {time:on sunday}
      i'd love a reminder about {title:the parking meter}
      buzz me {time:at noon} so i {title:take my tablets}
      poke me {time:tomorrow morning} about {title:the visa form}
      send me a reminder {time:tonight} to {title:charge the bike lights|<task>}
      drop me a reminder {time:on friday} about {title:rent}
      make sure i remember to {title:lock the shed|<task>} {time:at 9pm}
      make sure i don't forget to {title:ring grandma|<task>} {time:on saturday}
      help me remember to {title:bring the charger|<task>} {time:tomorrow}
      i must not forget to {title:collect the parcel|<task>} {time:at 4}
      i don't want to forget to {title:sign the lease|<task>} {time:on monday}
      i need to be reminded to {title:feed the starter|<task>} {time:every morning}
      i want to be reminded about {title:the school play} {time:next thursday}
      i'd like to be notified {time:at 3pm} to {title:check the build|<task>}
      can i get a reminder to {title:defrost the chicken|<task>}
      could i have a reminder {time:at 7} for {title:bin night}
      may i have a new reminder
      let's set up a reminder
      time to create another reminder
      i want to add a reminder
      i have something i need reminding of
      there is something i want you to remind me about
      i would like to set a new reminder for myself
      is it possible to set a reminder
      are you able to remind me to {title:do the tax return|<task>}
      get a reminder going for me
      open a new reminder
      one more reminder is needed
      i need reminding {time:later}
      i want a reminder set
      let me have a heads up {time:at 2} to {title:join the call|<task>}
      i would appreciate a reminder {time:on monday} to {title:order ink|<task>}
      i'd like to get a reminder made
      how about setting a reminder
      i need a reminder created to {title:pay the gas bill|<task>}
      a reminder to {title:book the car in|<task>} would be great
      put in a reminder for {title:the recital} {time:at 6}
      put {title:call the bank} in my reminders
      add {title:renew the permit} to my reminders {time:for tuesday}
      stick {title:get stamps} on my reminder list
      program a reminder for {title:my flu jab}
      create a notification {time:for 8am} to {title:stretch|<task>}
      set a notification about {title:the webinar} {time:on the 9th}
      set up an alert to {title:move the car|<task>} {time:at 2}
      reminder to {title:pick up the kids|<task>} {time:at 3:15}
      reminder for {title:the team lunch} {time:tomorrow}
      tell me to {title:go to bed|<task>} {time:at 11}
      tell me {time:in an hour} to {title:take the bread out|<task>}
      tell me {time:later} to {title:phone the garage|<task>}
      let me know {time:at 6pm} that it's time to {title:start dinner|<task>}
      wake me up {time:at 6:30}
      {title:the laundry} needs a reminder {time:in 40 minutes}
      i have to {title:submit the report|<task>} {time:on friday}, so remind me
      i need to {title:see the notary|<task>} {time:tomorrow at 10}, please remind me
      i've got {title:a dentist visit} {time:on the 3rd}, send me a reminder
      {title:pay the window cleaner} {time:tomorrow}, remind me
      remind about {title:the board meeting} {time:on wednesday}
      remind {time:at 4} to {title:send the invoice|<task>}
      remember to {title:take the bins out|<task>} {time:tonight}
      remember to remind me to {title:buy a card|<task>}
      don't forget to remind me to {title:call the school|<task>}
      be sure to remind me about {title:the tickets}
      you need to remind me to {title:get petrol|<task>} {time:this evening}
      i need to remember to {title:email the landlord|<task>} {time:tomorrow}
      keep me from forgetting {title:the passports} {time:on friday}
      jog my memory about {title:the gift} {time:next week}
      warn me {time:ten minutes from now} about {title:the oven}
      save a reminder for me to {title:look at flights|<task>}
      set reminder {title:piano practice} {time:every day at 5}
      set myself a reminder so i {title:drink water}
      i'm putting the pasta on, remind me to {title:drain it|<task>} {time:in ten minutes}
      it would help if you reminded me to {title:do the ironing|<task>}
      i need notifying {time:at 5} to {title:leave work|<task>}
      notify me about {title:the meeting} {time:on thursday at 9}
      turn on a reminder for {title:the meeting} {time:tomorrow}
      set reminders for {title:the school fees}
      reminder about {title:the call} {time:at 11}
  reminder_list:
    count: 114
    say: |
      run through my reminders
      rattle off the reminders i have
      recite my list of reminders
      what have i asked you to remind me about
      what am i supposed to be reminded of
      what were you going to remind me about {time:tomorrow}
      what was it i needed to remember
      what was i meant to remember {time:today}
      what did i ask to be reminded of
      what did i tell you to help me remember
      was there something i had to remember
      is there anything i'm supposed to remember
      am i forgetting anything
      what was i trying not to forget
      tell me the stuff i didn't want to forget
      go over the things i meant to remember
      name everything i was trying to keep in mind
      there were a few things to remember, which were they
      help me recall what i had to remember
      which reminders are still active
      are any reminders pending
      any reminders {time:for this week}
      how many reminders have i got
      have i set any reminders {time:for friday}
      did i leave myself any reminders
      did i set a reminder about the boiler
      did i make a reminder to phone the vet
      is there a reminder for the rent
      do i already have a reminder to get flowers
      is the car wash among my reminders
      see if the dentist is on my reminder list
      look in my reminders for the insurance
      what's in my reminders
      what does my reminder list say
      what items are on the list of reminders
      i'd like to hear my reminders
      i need to know what reminders i made
      i forgot what's on my reminder list
      bring up the reminder list
      give me a rundown of my reminders
      remind me what my reminders are
      remind me of the reminders i saved
      which reminder rings next
      when is my next reminder due
      reminders i have coming up
      the contents of my reminder list
      repeat all of the reminders to me
      is my reminder list empty
      what notifications have i set up
      check whether paying the rent is in my reminders
      check the reminders for anything about cleaning the oven
      is picking up the dry cleaning on the list of reminders
      have i got a reminder for my aunt's birthday
      is a reminder set for taking the dog out
      did i put buying milk on my list of reminders
      tell me if calling the airline is one of my reminders
      show {time:tomorrow}'s reminders
  reminder_delete:
    count: 40
    say: |
      i no longer need the reminder about {title:the boiler}
      get the {title:gym} reminder out of here
      kill the reminder for {title:the rent}
      turn off the {title:pill} reminder
      switch off my reminder to {title:stretch|<task>}
      take {title:the dentist} off my reminders
      remove {title:call the bank} from my reminder list
      you can bin the reminder to {title:buy stamps|<task>}
      ditch that {title:laundry} reminder
      no more reminders about {title:the permit}
      quit reminding me to {title:drink water|<task>}
      i want the {title:vet} reminder gone
      i'd like to delete a reminder
      dismiss the reminder about {title:parking}
      wipe {all:all} of my reminders
      empty my reminder list
      i want {all:every} reminder gone
      clear out the whole list of reminders
      throw away {all:all} the reminders i have
      remove {all:everything} from my reminders
  reminder_change:
    count: 16
    say: |
      i want the {title:dentist} reminder {new_time:at 4} instead
      switch the reminder about {title:rent} to {new_time:friday}
      update my {title:gym} reminder to {new_time:7pm}
      the {title:laundry} reminder should be {new_time:at 6}
      i need to change the time of a reminder
      adjust the reminder for {title:the vet}
      edit my reminder to {title:call the bank|<task>}
      have the {title:pill} reminder ring {new_time:at 8} instead
  todo_add:
    count: 96
    say: |
      stick {title:buy stamps} on my to do list
      pop {title:return the drill} on the todo list
      throw {title:descale the kettle} onto my task list
      jot {title:order toner} down on my to-do list
      write {title:mow the lawn} on my list of things to do
      note {title:fix the gate} on my chore list
      place {title:sweep the porch} on my list of chores
      insert {title:file the receipts} into my tasks
      include {title:ironing} in my list of jobs to get done
      append {title:update the wiki} to my todos
      enter {title:clean out the fridge} as a task
      log a task to {title:review the contract|<task>}
      make {title:paint the fence} a todo
      new item for my to do list: {title:get a haircut}
      one more thing for the list: {title:oil the hinges}
      another chore for me: {title:wash up}
      i need {title:mopping} put on my to do list
      i want {title:weeding the beds} added to my list of tasks
      i'd like {title:the tax return} included on my todo list
      {title:dusting} should be on my to do list
      {title:take the bottles back} has to go on my task list
      {title:the gutters} belongs on my list of things to do
      make sure {title:pay the sitter} is on my to do list
      be sure to put {title:walk the dog} on the list of stuff i have to do
      i have to {title:fold the sheets|<task>}, so put it on my to do list
      i need to {title:call the roofer|<task>}, add that to my tasks
      to my to do list, add {title:polish shoes}
      on the chore list, put {title:empty the dishwasher}
      for my todo list: {title:send the deck} {time:by friday}
      update my to do list with {title:pick up the keys}
      i want to add something to my to do list
      help me add an item to my list of things to do
      let's add a task
      toss {title:clean the oven} on my to do list
      shove {title:book a service} on the todo list
      update the todo list with {title:buy a new kettle}
      start a to do list for me
      create a fresh todo list
      i wanna put {title:bake a cake} on my things to do
      can {title:grocery shopping} be added to my to-do list
      we need {title:batteries} on the list
      add a chore to {title:scrub the tub|<task>} {time:on saturday}
      save {title:read chapter four} to my to dos
      mark down {title:tidy the garage} on my list of errands
      put {title:cleaning the windows} on my list of jobs to complete
      add {title:vacuuming} to my list of housework
      put {title:do the laundry} on the list of tasks i need to accomplish
      i need you to get {title:pick up the prescription} onto my list
  todo_list:
    count: 134
    say: |
      run through my to do list
      rattle off my tasks
      read out the things i have to do
      i'd like to hear what's on my todo list
      walk me through my list of chores
      give me a rundown of my to-dos
      what's left on my list
      what is still outstanding on my task list
      what remains to be done
      what have i still got to get done
      what must i get done {time:today}
      what should i be working on
      what jobs are waiting for me
      which chores are left for me to do
      which tasks are still open
      which jobs have i still got to do
      what is outstanding
      what errands do i need to run
      what else do i need to take care of
      what are the things i need to do {time:tomorrow}
      tell me what i'm supposed to do
      tell me what needs doing
      what's on my plate
      what comes first on my to do list
      what's the next thing on my list of things to do
      how long is my todo list
      how many tasks do i have left
      is my to do list empty
      anything left to do on my list
      do i have any chores to finish
      are there tasks i still have to complete
      is ironing on my list of things to do
      is pay the sitter already on my todo list
      is there an item about the gutters on my task list
      have i got mow the lawn on my to-do list
      do i have the tax return listed on my to do list
      did i add buy stamps to my to do list
      did i write down fix the gate on my todo list
      have i put weeding on my list of chores yet
      was sweeping the porch added to my todo list
      does my to do list include the car wash
      does my list of tasks have anything about the roof
      check whether dusting is on my to do list
      see if i put call the roofer on my todo list
      search my to do list for the drill
      tell me if walking the dog is on the list of things i need to do
      i wonder if the shopping is on my to do list
      confirm that oil the hinges is on my task list
      when is the report due on my to do list
      remind me what's on my to do list
      i forgot what i put on my todo list
      what did i write on my list of things to accomplish
      the contents of my to do list
      say my todo list back to me
      what does my to do list look like {time:this week}
      inform me of the items on my to-do list
      tell me whether washing the car is on my to do list
      look and see if feeding the cat is on my to do list
      let me know if washing the windows is on my list of tasks
      check the todo list to find out whether car repair is there
      is there something on my to do list about cleaning the bathroom
      do i have a task to pay the bills on my list already
      did i remember to put buying a gift on my chore list
      read aloud the list of things i need to complete
      go back through everything on my task list
      say each item on my list of to dos
      remind me of the chores on my to do list
  todo_done:
    count: 30
    say: |
      cross {title:the ironing} off my to do list
      tick {title:buy stamps} off the list
      check off {title:mow the lawn} on my todo list
      scratch {title:dusting} off my list of chores
      strike {title:the tax return} from my task list
      mark {title:fix the gate} as finished on my to do list
      i did {title:the washing up}, so tick it off my list
      i've finished {title:weeding}, cross it off the to do list
      {title:the report} is done, check it off my todo list
      the {title:gutters} task is complete
      you can cross out {title:call the roofer} on my list of things to do
      {title:sweep the porch} can be ticked off
      i have completed the task {title:order toner}
      close the {title:wiki} task
      i just finished {title:taking out the rubbish}, so cross it off my to do list
  todo_delete:
    count: 64
    say: |
      take {title:the ironing} off my list of things to do
      knock {title:buy stamps} off of my to do list
      pull {title:mow the lawn} from my todo list
      erase {title:dusting} from my list of chores
      nix {title:the car wash} from my tasks
      get {title:fix the gate} off my to-do list
      i want {title:weeding} removed from my to do list
      i need {title:the gutters} taken off my task list
      {title:grocery shopping} can come off my todo list
      i no longer need {title:walk the dog} on my to do list
      i no longer have to {title:paint the fence}, take it off my list
      from my to do list, remove {title:polish shoes}
      on my todo list, get rid of {title:the drill}
      drop the item {title:order toner} from the list of things i have to do
      i'd like to remove something from my to do list
      bin the task about {title:the wiki}
      wipe out my whole to do list
      empty the todo list
      blank my list of things to do
      make my to do list empty
      take {all:everything} off my task list
      remove {all:every} item from my to-do list
      get rid of the entire to do list
      throw out {all:all} the tasks on my list
      i want my todo list cleared
      i need {all:all} of my to do list erased
      reset my list of chores
      nuke my todos
      scrap {all:all} the things on my to do list
      start my to do list over from scratch
      cancel {all:everything} that is on my todo list
      i am done with the whole to do list, clear it
  weather:
    count: 156
    say: |
      what's it like out of doors
      what's it doing out there {time:today}
      how is it looking outdoors in {place:Leeds}
      is it nice out
      will it be a nice day {time:tomorrow}
      what kind of weather are we getting {time:this weekend}
      what sort of weather should i expect in {place:Denver} {time:on friday}
      give me the outlook for {place:Lisbon} {time:this week}
      i'd like the weather report for {place:San Diego}
      i want to know how the weather is in {place:Cape Town}
      look up the current conditions in {place:Austin}
      fill me in on the weather
      any idea what the weather's doing {time:tonight}
      latest weather update
      local forecast {time:for the next few days}
      seven day forecast for {place:Boston}
      extended weather forecast
      {place:Madrid} weather {time:tomorrow}
      {place:New Orleans} forecast
      tell me about the {place:Dublin} weather
      what's the {place:Phoenix} temperature
      how's the climate in {place:Lima} {time:today}
      what do the meteorologists predict {time:for monday}
      has the weather turned bad in {place:Glasgow}
      will the weather be good {time:on saturday}
      is the weather going to change {time:this week}
      is rain expected {time:this afternoon}
      are we due any rain
      what are the odds of showers in {place:Portland}
      chance of precipitation {time:tomorrow}
      how much rain will fall {time:today}
      when will the rain stop
      is it pouring in {place:Mumbai}
      will it stay dry {time:on sunday}
      is snow on the way
      how much snow are we getting {time:tonight}
      will the roads be icy {time:in the morning}
      is there going to be frost
      are storms forecast for {place:Dallas}
      is a thunderstorm coming
      any severe weather warnings near me
      is a hurricane heading this way
      how windy is it in {place:Wellington}
      what's the wind speed
      how humid will it get {time:today}
      what is the humidity in {place:Singapore}
      is it foggy out
      will the sun come out {time:tomorrow}
      are the skies clear {time:tonight}
      is it overcast in {place:Berlin}
      how many degrees will it be {time:at noon}
      what's the temp out there
      current temperature in {place:Cairo}
      what's the high {time:for tomorrow}
      how low will the temperature drop {time:tonight}
      what are the highs and lows {time:this week}
      is it chilly out
      is it freezing in {place:Montreal}
      how warm does it get {time:on thursday}
      will it be hotter {time:tomorrow}
      is it going to cool down {time:next week}
      should i take an umbrella
      should i bring a coat {time:this evening}
      do i have to wrap up warm
      is it shorts weather
      can i leave my jacket at home {time:today}
      will i want sunscreen {time:this afternoon}
      do i need boots or gloves {time:tomorrow}
      how should i dress for the weather
      is it a good day for a picnic outside
      is it warm enough for the beach
      what are conditions like in {place:Reno}
      sunny or cloudy in {place:Perth}
      what's the low {time:tonight}
      how strong is the uv {time:today}
      can i go out without a raincoat
      should i wear a scarf {time:today}
      what's the temp in {place:Tucson}
