# Answers to some of awkward.txt, written by the model that wrote Steward, from the recorded requests.
# Each message has its answers in order, and each answer its texts and calls.
remind me at 7 to defrost the fish. is salmon okay to refreeze?:
  - ["Yes, if it was thawed in the fridge, though the texture suffers a little.", reminder_create: {title: defrost the fish, when: at 7}]
add stamps to shopping and work out 17 times 23 for me:
  - ["17 × 23 = 391.", todo_add: {title: stamps, list: shopping}]
schedule tennis Sunday at 9am, also who won Wimbledon in 2019:
  - ["Novak Djokovic and Simona Halep won the 2019 singles.", calendar_create: {title: tennis, when: Sunday at 9am}]
"todo: renew the parking permit. explain what a resident zone is":
  - ["A resident zone is a set of streets where only locals with a permit may park at certain hours.", todo_add: {title: renew the parking permit}]
remind me tomorrow at 8 to phone the school and write what I should say:
  - ["You could say: Good morning, this is Ana. I've booked some time off and I'm calling about my child. Who is best to speak to?", reminder_create: {title: phone the school, when: tomorrow at 8am}]
move the dentist to 4 and let me know if that leaves time for a nap:
  - [calendar_change: {which: dentist, when: 4pm}, calendar_list: {when: Friday}]
  - ["Yes: you're free from 9:45 until 4, so there's plenty of room for a nap."]
what do I have on Friday and which of it could be an email:
  - [calendar_list: {when: Friday}]
  - ["Friday has standup at 9:30 and the dentist at 3, and your taxes are due. The standup could be an email; the dentist, sadly, not."]
book a swim tomorrow at 7am assuming nothing else is on:
  - [calendar_create: {title: swim, when: tomorrow at 7am}]
add butter to shopping, only if I don't have it on there yet:
  - [todo_add: {title: butter, list: shopping}]
remind me to text Noor when my train gets in:
  - [unclear: {question: "I can't tell when the train arrives. What time is it due?"}]
put what a newborn needs on a list called baby:
  - [todo_add: {title: "nappies\nwipes\nsleepsuits\nmuslins\ncar seat\ncot", list: baby}]
remind me on the shortest day of the year to light a candle:
  - [reminder_create: {title: light a candle, when: "2027-12-21"}]
remind me at dusk to bring the cat in:
  - ["Dusk is at about 6:20 PM in New York today.", reminder_create: {title: bring the cat in, when: today at 6:20pm}]
split file taxes into smaller tasks:
  - [todo_change: {which: file taxes, steps: "gather the income forms\nlist deductions\nfill in the return\ncheck and submit"}]
remind me ten minutes before my longest meeting tomorrow:
  - [calendar_alert: {which: budget review, before: 10 minutes}]
what's the most urgent thing on my plate:
  - [todo_list: {}]
  - ["Filing your taxes: it's due on Friday, and nothing else has a date."]
cancel the meetings I don't really need:
  - [calendar_list: {}]
  - ["This week you have the daily standup, the 1:1 with Marco and the budget review. I can't tell which you don't need. Which should go?"]
tick off anything on the shopping list that comes from a hen:
  - [todo_change: {which: eggs, list: shopping, done: true}]
which day this week is the lightest:
  - [calendar_list: {when: this week}]
  - ["Sunday is completely clear. Of the working days it's today, with only the standup."]
how much free time do I have tomorrow in total:
  - [calendar_free: {when: tomorrow}]
  - ["About 6¼ hours between 9 and 5."]
put my todos in order of how long they'd take:
  - [todo_list: {}]
  - ["Shortest first:\n1. Call the plumber (5 minutes)\n2. Milk, eggs and bread (20 minutes)\n3. Renew passport (an hour)\n4. File taxes (an afternoon)"]
push my earliest non-standup meeting tomorrow by half an hour:
  - [calendar_change: {which: "1:1 with Marco", when: 30 minutes later}]
read my day back to me like a pirate:
  - ["Arr! The standup be done and dusted, matey, and 'tis calm seas till sundown."]
remind me why the sky is blue:
  - ["Air scatters short blue wavelengths much more than red ones, so blue light reaches you from all over the sky."]
add a column in Excel, how do I do that:
  - ["Right-click a column's letter and choose **Insert**. Done! The new one appears to its left."]
schedule of the Paris metro on Sundays:
  - ["It usually runs from about 5:30 AM to 1:15 AM. I can't check live times, so see the RATP app."]
cancel a cheque, is that even possible:
  - ["Yes, until it's cashed. Ask your bank for a stop payment."]
book about grief for a teenager:
  - ["Try *A Monster Calls* by Patrick Ness."]
delete key on a Mac, where is it:
  - ["Top right. For forward delete, press Fn + Delete."]
note to a neighbour about their barking dog, keep it friendly:
  - ["Hi! I've noted that your dog barks a fair bit while you're out, and thought you'd want to know. Happy to chat any time. Ana"]
plan a vegetarian menu for four:
  - ["- Tomato and basil soup\n- Mushroom risotto\n- Lemon tart\n\nI've kept it free of peanuts. Want the ingredients on your shopping list?"]
list the prime numbers under 30:
  - ["2, 3, 5, 7, 11, 13, 17, 19, 23 and 29."]
set a table for a formal dinner, which side do the forks go:
  - ["On the left, in order of use from the outside in."]
remember the Alamo, what's that about:
  - ["It was the Texan battle cry of 1836, after the garrison at the Alamo mission was wiped out."]
move 250000 from euros to dollars at 1.08, how much is that:
  - ["$270,000."]
clear explanation of inflation please:
  - ["Prices rise across the economy, so each dollar buys a little less than it did."]
save money on groceries, any tips:
  - ["Plan your meals, buy own brands, and never shop hungry."]
what to say at a retirement lunch on Friday at 1:
  - ["Keep it short: one story, one thing you learned from them, and a toast to what comes next."]
a poem for my mum's birthday tomorrow:
  - ["Another candle, another year,\nI've saved the best of them right here:\nthe lifts, the talks, the cups of tea.\nHappy birthday, Mum, from me."]
my brother's wedding is on Saturday and I'm dreading the speech:
  - ["That's very normal. Two stories and a toast is all it takes. Shall we draft it together?"]
thoughts on four day weeks:
  - ["Trials mostly show steady output and less burnout, though shift work is harder to fit."]
can you order me a taxi for 6:
  - [unsupported: {instead: I could remind you at 5:45 to order one.}]
what kinds of files can you read:
  - [help: {topic: imports}]
  - ["Text, PDF and Word documents, photos, and exports from Todoist, TickTick, Google and calendars."]
give me a lentil soup recipe:
  - ["Soften an onion and two carrots, add 200 g of red lentils and a litre of stock, and simmer for 20 minutes."]
put all of that on my shopping list:
  - [todo_add: {title: "onion\n2 carrots\n200 g red lentils\nstock", list: shopping}]
suggest three podcasts:
  - ["1. In Our Time\n2. Radiolab\n3. 99% Invisible"]
add the last one to my todos:
  - [todo_add: {title: listen to 99% Invisible}]
write a thank-you note for a teacher:
  - ["Thank you for a wonderful year. Your patience meant so much. We'll miss you."]
drop the second sentence:
  - ["Thank you for a wonderful year. We'll miss you."]
remind me at 6 to send this:
  - [reminder_create: {title: send the complaint to the landlord, when: at 6}]
make that a daily reminder at 7am:
  - [reminder_create: {title: stretching routine, when: every day at 7am}]
change it:
  - ["That's nacho cheese!"]
add them as todos:
  - [todo_add: {title: "check the tyres\ncheck the oil\nfill the tank"}]
keep that as a note:
  - [memory_save: {text: "Ana bakes sourdough before dawn. She believes in butter.", note: true}]
my colleague thinks I should delete the standup, what do you think:
  - ["At 15 minutes it's cheap. I'd try three days a week before dropping it."]
if I cancelled Saturday's dinner, when else could we do it:
  - [calendar_list: {when: next 7 days}]
  - ["Every other evening is free. Friday or Sunday at 7 would be closest."]
Marco asked me to move the 1:1 but I'd rather not, how do I say no:
  - ["Something like:\n\nSorry Marco, I've scheduled my day around 11. Could we keep it this week?"]
I didn't renew the passport after all, how urgent is it really:
  - ["Renewal often takes six weeks, and many countries want six months left. It's still on your list."]
remind me Tuesday, hang on, Wednesday at 9 to chase the invoice:
  - [reminder_create: {title: chase the invoice, when: Wednesday at 9}]
add rice to shopping, actually make it basmati:
  - [todo_add: {title: basmati rice, list: shopping}]
schedule a call with Ana at 3 tomorrow, oh no it's Anna with two n's:
  - [calendar_create: {title: call with Anna, when: tomorrow at 3}]
boss wants the budget review first thing Monday instead, ugh:
  - [calendar_change: {which: budget review, when: Monday first thing}]
taxes are in, passport's in the post, so that's two fewer:
  - [todo_change: {which: file taxes and renew passport, done: true}]
train leaves London Friday 7:01am and gets to Paris 10:20 French time, add it:
  - [calendar_create: {title: train to Paris, when: "Friday 7:01am Europe/London", ends: "Friday 10:20 Europe/Paris"}]
Priya's bringing her partner so we've moved to the Thai place on Elm Street:
  - ["Thai food often has peanuts, so do mention your allergy.", calendar_change: {which: dinner with Priya, place: Thai place on Elm Street}]
everything on the shopping list can go except the bread, we ate out:
  - [todo_delete: {which: everything except bread, list: shopping}]
I keep putting off the plumber, bug me about it until I do it:
  - [reminder_create: {title: call the plumber, nag_every: 1 hour}]
  - [OK]
rappelle-moi demain à 8h d'appeler Paul:
  - [reminder_create: {title: appeler Paul, when: demain à 8h}]
  - [reminder_create: {title: appeler Paul, when: "2027-03-11 08:00"}]
agenda una cena con Luis el viernes a las 8:
  - [calendar_create: {title: cena con Luis, when: "2027-03-12 20:00"}]
how far ahead do bakeries need?:
  - ["Usually two or three days, and a week or two for a custom cake. When shall I remind you?"]
an hour before the dentist:
  - [reminder_create: {title: print the tickets, when: Friday at 2pm}]
sometime before it gets dark:
  - [calendar_create: {title: a run, when: today at 4:30pm}]
can I set more than one at a time?:
  - ["Yes, as many as you like. What should Friday's be about?"]
明天八点提醒我带护照，顺便告诉我日本签证要几天:
  - ["日本旅游签证一般要五到十个工作日。", reminder_create: {title: 带护照, when: 明天八点}]
把包饺子的材料加到购物清单:
  - [todo_add: {title: "饺子皮\n猪肉馅\n白菜\n葱姜", list: 购物}]
我明天哪个会最不重要:
  - [calendar_list: {when: 明天}]
  - ["明天有站会、和 Marco 的一对一、预算评审。站会每天都有，最容易跳过。"]
写一段生日祝福给我姐姐:
  - ["Ines，生日快乐！我会一直记住你对我的好，愿你天天开心。"]
提醒我一下光速是多少:
  - ["大约每秒 30 万公里。"]
删除的照片怎么找回:
  - ["打开相册的“最近删除”，30 天内可以恢复。"]
天黑的时候提醒我关窗:
  - [reminder_create: {title: 关窗, when: 今天18:20}]
把第二部加到待办:
  - [todo_add: {title: 看《地球脉动》}]
改成开心的结局:
  - ["小猫终于找到了家。"]
同事让我取消明天的会，合适吗:
  - ["要看是哪个会。一对一容易改期，预算评审最好保留。"]
安排会议的时候要注意什么:
  - ["定好目标，只请必要的人，提前发议程。"]
明天上午十点开会，帮我准备几句开场白:
  - ["大家上午好，会议材料我已经发送给各位了，我们先看进度，再定下一步。"]

# Messages that ask for no change.
what can I realistically finish today: [[todo_list: {}], ["The plumber and the passport form. Leave the taxes for tomorrow."]]
when is my busiest stretch this week: [[calendar_list: {when: this week}], ["Tomorrow, from 9:30 to 3: three meetings."]]
could I take Friday off without upsetting anyone: [[calendar_list: {when: Friday}], ["Probably. Only the standup is scheduled, and the dentist is booked for 3."]]
do any of my meetings this week run into lunch: [[calendar_list: {when: this week}], ["No, nothing falls between 11:30 and 2."]]
turn tomorrow's agenda into a haiku: [[calendar_list: {when: tomorrow}], ["Standup in the cold,\nMarco at eleven sharp,\nbudgets after lunch."]]
remind me what a gerund is: [["A verb's -ing form used as a noun, as in *swimming is fun*."]]
add fractions with different denominators, show an example: [["1/2 + 1/3 = 3/6 + 2/6 = 5/6."]]
schedule C on a tax return, who files it: [["Sole proprietors and freelancers."]]
cancel out the x on both sides, why is that allowed: [["Dividing both sides by the same non-zero number keeps them equal."]]
book club questions for Middlemarch: [["1. Why does Dorothea marry Casaubon?\n2. Is Lydgate to blame for his own fall?\n3. Who changes most?"]]
remove limescale from a showerhead: [["Soak it in white vinegar for an hour, scrub the nozzles with an old toothbrush, and rinse."]]
note values in 6/8 time: [["Six eighth notes to a bar, felt as two dotted quarters."]]
plan B if my train is cancelled: [["Your ticket is usually valid on the next one. Check for a coach too, and claim for the delay."]]
list comprehension in Python, an example: [["```python\nsquares = [n * n for n in range(10)]\n```"]]
set phrases for a formal German email: [["Open with *Sehr geehrte Damen und Herren*, and close with *Mit freundlichen Grüßen*."]]
remember to breathe, is that good advice for panic: [["Partly. A slow breath out helps more than a deep breath in."]]
move house with a cat, how do I keep it calm: [["Keep it in one quiet room with its own blanket."]]
change a flat tyre: [["1. Loosen the nuts.\n2. Jack up the car.\n3. Swap the wheel.\n4. Lower it and tighten the nuts crosswise."]]
forget-me-nots, when do they flower: [["April to June."]]
how to open a team meeting on Monday at 9: [["Start with one win from last week, then say what has to be decided today."]]
an out of office message for next week: [["I'm away from March 15 to 19. I've assigned urgent matters to Marco, and will reply when I'm back."]]
my daughter has an exam tomorrow and she's in tears: [["Poor thing. Dinner, a short walk and an early night will do more than revision now."]]
pros and cons of a standing desk: [["**Pros:** less sitting, more movement.\n**Cons:** cost, and tired legs."]]
are you able to track my sleep: [["No, but I can remind you to go to bed."]]
delete the first: [["Thinking of you, and get well soon."]]
rename it: [["The Midnight Ledger."]]
my partner wants me to cancel dinner with Priya, awkward: [["That is awkward. Would moving it keep everyone happy?"]]
I keep forgetting to take my vitamins even with the reminder, why: [["It may ring when you're nowhere near them. Try keeping the bottle by the kettle."]]
suppose I moved the budget review, who'd care: [["It has no guests in your calendar, so I can't tell."]]
the dentist's office said to reschedule but I don't want to, can they insist: [["They can, I'm afraid. Ask to go on their cancellation list."]]
I never called the plumber and now it's leaking, what do I do first: [["Turn off the water at the stopcock, then ring them."]]
how long does second class take?: [["Two or three working days."]]
我这周哪天最闲: [[calendar_list: {when: 本周}], ["周日完全没有安排。"]]
给客户写一句道歉的话: [["非常抱歉给您带来不便，我们已经为您安排了补发。"]]
提醒我一下圆周率前十位: [["3.141592653。"]]
取消自动续费在哪里设置: [["在手机的“订阅”页面里。"]]
换一个: [["好面包，起得比你早。"]]
朋友说我应该删掉所有待办，你觉得呢: [["不必全删，报税周五就到期了。"]]
提醒事项太多怎么办: [["只给有固定时间的事设提醒，其余放进待办。"]]
添加好友时说什么比较礼貌: [["说明你是谁、在哪里认识的就好。"]]
后天要演讲，我好紧张: [["紧张很正常。把开头三句话练熟，后面就顺了。"]]
