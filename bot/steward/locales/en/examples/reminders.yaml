- tool: reminder_create
  label: Set a reminder
  event: false
  subject: title
  say: |
    give me a nudge [at 5pm] to {leave for the station}
    give me a shout [in twenty minutes] about {the rice}
    i could use a reminder to {water the ferns} [on sunday]
    i'd love a reminder about {the parking meter}
    buzz me [at noon] so i {take my tablets}
    poke me [tomorrow morning] about {the visa form}
    send me a reminder [tonight] to {charge the bike lights}
    drop me a reminder [on friday] about {rent}
    make sure i remember to {lock the shed} [at 9pm]
    make sure i don't forget to {ring grandma} [on saturday]
    help me remember to {bring the charger} [tomorrow]
    i must not forget to {collect the parcel} [at 4]
    i don't want to forget to {sign the lease} [on monday]
    i need to be reminded to {feed the starter} [every morning]
    i want to be reminded about {the school play} [next thursday]
    i'd like to be notified [at 3pm] to {check the build}
    can i get a reminder to {defrost the chicken}
    could i have a reminder [at 7] for {bin night}
    may i have a new reminder
    let's set up a reminder
    time to create another reminder
    i want to add a reminder
    i have something i need reminding of
    there is something i want you to remind me about
    i would like to set a new reminder for myself
    is it possible to set a reminder
    are you able to remind me to {do the tax return}
    get a reminder going for me
    open a new reminder
    one more reminder is needed
    i need reminding [later]
    i want a reminder set
    let me have a heads up [at 2] to {join the call}
    i would appreciate a reminder [on monday] to {order ink}
    i'd like to get a reminder made
    how about setting a reminder
    i need a reminder created to {pay the gas bill}
    a reminder to {book the car in} would be great
    put in a reminder for {the recital} [at 6]
    put {call the bank} in my reminders
    add {renew the permit} to my reminders [for tuesday]
    stick {get stamps} on my reminder list
    program a reminder for {my flu jab}
    create a notification [for 8am] to {stretch}
    set a notification about {the webinar} [on the 9th]
    set up an alert to {move the car} [at 2]
    reminder to {pick up the kids} [at 3:15]
    reminder for {the team lunch} [tomorrow]
    tell me to {go to bed} [at 11]
    tell me [in an hour] to {take the bread out}
    tell me [later] to {phone the garage}
    let me know [at 6pm] that it's time to {start dinner}
    wake me up [at 6:30]
    {the laundry} needs a reminder [in 40 minutes]
    i have to {submit the report} [on friday], so remind me
    i need to {see the notary} [tomorrow at 10], please remind me
    i've got {a dentist visit} [on the 3rd], send me a reminder
    {pay the window cleaner} [tomorrow], remind me
    remind about {the board meeting} [on wednesday]
    remind [at 4] to {send the invoice}
    remember to {take the bins out} [tonight]
    remember to remind me to {buy a card}
    don't forget to remind me to {call the school}
    be sure to remind me about {the tickets}
    you need to remind me to {get petrol} [this evening]
    i need to remember to {email the landlord} [tomorrow]
    keep me from forgetting {the passports} [on friday]
    jog my memory about {the gift} [next week]
    warn me [ten minutes from now] about {the oven}
    save a reminder for me to {look at flights}
    set reminder {piano practice} [every day at 5]
    set myself a reminder so i {drink water}
    i'm putting the pasta on, remind me to {drain it} [in ten minutes]
    it would help if you reminded me to {do the ironing}
    i need notifying [at 5] to {leave work}
    notify me about {the meeting} [on thursday at 9]
    turn on a reminder for {the meeting} [tomorrow]
    set reminders for {the school fees}
    reminder about {the call} [at 11]
- tool: reminder_list
  label: Show my reminders
  say: |
    run through my reminders
    rattle off the reminders i have
    recite my list of reminders
    what have i asked you to remind me about
    what am i supposed to be reminded of
    what were you going to remind me about [tomorrow]
    what was it i needed to remember
    what was i meant to remember [today]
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
    any reminders [for this week]
    how many reminders have i got
    have i set any reminders [for friday]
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
    show [tomorrow]'s reminders
- tool: reminder_delete
  label: Delete a reminder
  subject: which
  say: |
    i no longer need the reminder about {the boiler}
    get the {gym} reminder out of here
    kill the reminder for {the rent}
    turn off the {pill} reminder
    switch off my reminder to {stretch}
    take {the dentist} off my reminders
    remove {call the bank} from my reminder list
    you can bin the reminder to {buy stamps}
    ditch that {laundry} reminder
    no more reminders about {the permit}
    quit reminding me to {drink water}
    i want the {vet} reminder gone
    i'd like to delete a reminder
    dismiss the reminder about {parking}
- tool: reminder_delete
  label: Delete a reminder
  set: {which: all}
  say: |
    wipe all of my reminders
    empty my reminder list
    i want every reminder gone
    clear out the whole list of reminders
    throw away all the reminders i have
    remove everything from my reminders
- tool: reminder_change
  label: Change a reminder
  event: false
  subject: which
  say: |
    i want the {dentist} reminder [at 4] instead
    switch the reminder about {rent} to [friday]
    update my {gym} reminder to [7pm]
    the {laundry} reminder should be [at 6]
    i need to change the time of a reminder
    adjust the reminder for {the vet}
    edit my reminder to {call the bank}
    have the {pill} reminder ring [at 8] instead
