# Sentences that no tool of ours should take. Near misses teach the most.
- say: |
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
