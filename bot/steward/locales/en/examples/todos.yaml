- tool: todo_add
  label: Add a todo
  event: false
  subject: title
  say: |
    stick {buy stamps} on my to do list
    pop {return the drill} on the todo list
    throw {descale the kettle} onto my task list
    jot {order toner} down on my to-do list
    write {mow the lawn} on my list of things to do
    note {fix the gate} on my chore list
    place {sweep the porch} on my list of chores
    insert {file the receipts} into my tasks
    include {ironing} in my list of jobs to get done
    append {update the wiki} to my todos
    enter {clean out the fridge} as a task
    log a task to {review the contract}
    make {paint the fence} a todo
    new item for my to do list: {get a haircut}
    one more thing for the list: {oil the hinges}
    another chore for me: {wash up}
    i need {mopping} put on my to do list
    i want {weeding the beds} added to my list of tasks
    i'd like {the tax return} included on my todo list
    {dusting} should be on my to do list
    {take the bottles back} has to go on my task list
    {the gutters} belongs on my list of things to do
    make sure {pay the sitter} is on my to do list
    be sure to put {walk the dog} on the list of stuff i have to do
    i have to {fold the sheets}, so put it on my to do list
    i need to {call the roofer}, add that to my tasks
    to my to do list, add {polish shoes}
    on the chore list, put {empty the dishwasher}
    for my todo list: {send the deck} [by friday]
    update my to do list with {pick up the keys}
    i want to add something to my to do list
    help me add an item to my list of things to do
    let's add a task
    toss {clean the oven} on my to do list
    shove {book a service} on the todo list
    update the todo list with {buy a new kettle}
    start a to do list for me
    create a fresh todo list
    i wanna put {bake a cake} on my things to do
    can {grocery shopping} be added to my to-do list
    we need {batteries} on the list
    add a chore to {scrub the tub} [on saturday]
    save {read chapter four} to my to dos
    mark down {tidy the garage} on my list of errands
    put {cleaning the windows} on my list of jobs to complete
    add {vacuuming} to my list of housework
    put {do the laundry} on the list of tasks i need to accomplish
    i need you to get {pick up the prescription} onto my list
- tool: todo_list
  label: Show my todos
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
    what must i get done [today]
    what should i be working on
    what jobs are waiting for me
    which chores are left for me to do
    which tasks are still open
    which jobs have i still got to do
    what is outstanding
    what errands do i need to run
    what else do i need to take care of
    what are the things i need to do [tomorrow]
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
    what does my to do list look like [this week]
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
- tool: todo_change
  label: Tick off a todo
  subject: which
  set: {done: true}
  say: |
    cross {the ironing} off my to do list
    tick {buy stamps} off the list
    check off {mow the lawn} on my todo list
    scratch {dusting} off my list of chores
    strike {the tax return} from my task list
    mark {fix the gate} as finished on my to do list
    i did {the washing up}, so tick it off my list
    i've finished {weeding}, cross it off the to do list
    {the report} is done, check it off my todo list
    the {gutters} task is complete
    you can cross out {call the roofer} on my list of things to do
    {sweep the porch} can be ticked off
    i have completed the task {order toner}
    close the {wiki} task
    i just finished {taking out the rubbish}, so cross it off my to do list
- tool: todo_delete
  label: Remove a todo
  subject: which
  say: |
    take {the ironing} off my list of things to do
    knock {buy stamps} off of my to do list
    pull {mow the lawn} from my todo list
    erase {dusting} from my list of chores
    nix {the car wash} from my tasks
    get {fix the gate} off my to-do list
    i want {weeding} removed from my to do list
    i need {the gutters} taken off my task list
    {grocery shopping} can come off my todo list
    i no longer need {walk the dog} on my to do list
    i no longer have to {paint the fence}, take it off my list
    from my to do list, remove {polish shoes}
    on my todo list, get rid of {the drill}
    drop the item {order toner} from the list of things i have to do
    i'd like to remove something from my to do list
    bin the task about {the wiki}
- tool: todo_delete
  label: Remove a todo
  set: {which: all}
  say: |
    wipe out my whole to do list
    empty the todo list
    blank my list of things to do
    make my to do list empty
    take everything off my task list
    remove every item from my to-do list
    get rid of the entire to do list
    throw out all the tasks on my list
    i want my todo list cleared
    i need all of my to do list erased
    reset my list of chores
    nuke my todos
    scrap all the things on my to do list
    start my to do list over from scratch
    cancel everything that is on my todo list
    i am done with the whole to do list, clear it
