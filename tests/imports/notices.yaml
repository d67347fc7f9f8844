# Model-written and model-labelled. Read on Wednesday 10 March 2027, in New York.
# Each entry is: kind, a word of its title, and when.
- text: |
    ---------- Forwarded message ---------
    From: Priya Nair <priya@example.org>
    Date: Mon, Mar 8, 2027 at 4:12 PM
    Subject: Q2 planning
    To: Ana <ana@example.org>

    Hi Ana,

    The planning workshop will be held on Thursday from 2pm to 4pm in Room 4.
    Could you send me your headcount numbers by Friday?

    Thanks,
    Priya
  entries: [[event, workshop, 2027-03-11 14:00 for 120 minutes], [todo, headcount, 2027-03-12]]
- text: |
    Your reservation at Casa Lume is confirmed
    Date: Saturday, March 20, 2027
    Time: 7:30 PM
    Party size: 4
    Address: 12 Harbour Street
  entries: [[event, Casa Lume, 2027-03-20 19:30 for 60 minutes]]
- text: |
    Hotel Miramar booking
    Confirmation number: 88213
    Check-in: Friday 2 April 2027, 3:00 PM
    Check-out: Sunday 4 April 2027, 11:00 AM
    Total: $412.50
  entries: [[event, Check-in, 2027-04-02 15:00 for 60 minutes], [event, Check-out, 2027-04-04 11:00 for 60 minutes]]
- text: |
    Hi all,

    A few dates for the spring season:
    - March 13: first practice, 10am at Riverside Park
    - March 27: home game at 9:30am
    - April 3: team photos

    Fees of $45 are due March 20.
  entries:
    - [event, practice, 2027-03-13 10:00 for 60 minutes]
    - [event, game, 2027-03-27 09:30 for 60 minutes]
    - [event, photos, 2027-04-03]
    - [todo, Fees, 2027-03-20]
- text: |
    Dear residents,

    The water will be shut off on Tuesday 16 March between 9am and 1pm while the
    pipes are replaced. Spring break for the office runs from March 29 to April 2.
    The inspection took place on 2 March and found no faults.
  entries: [[event, water, 2027-03-16 09:00 for 240 minutes], [event, break, from 2027-03-29 to 2027-04-02]]
- text: "This is a reminder from Elm Dental. Your appointment with Dr. Okafor is on 3/22/2027 at 8:40 a.m. Reply C to confirm. Msg rates may apply."
  entries: [[event, Okafor, 2027-03-22 08:40 for 60 minutes]]
- text: |
    Dear parents,
    The book fair opens on 15 March and the science show is on 19 March at 2pm.
    Please bring a packed lunch on Wednesday 24 March.
    The swimming lesson on 17 March has been cancelled.
  entries: [[event, book fair, 2027-03-15], [event, science show, 2027-03-19 14:00 for 60 minutes], [todo, lunch, 2027-03-24]]
- text: |
    From: Air Example <no-reply@example.org>
    Subject: Flight EX212 to Lisbon

    Departs: Thu 8 Apr 2027 18:45
    Seat: 23A
    Online check-in closes on 8 April at 4pm.
  entries: [[event, EX212, 2027-04-08 18:45 for 60 minutes], [todo, check-in, 2027-04-08 16:00]]
- text: |
    各位家长：
    学校定于3月18日（周四）下午3点在大礼堂召开家长会，请准时参加。
    请于3月22日前交回春游回执。
    3月26日全校停课一天。
  entries: [[event, 家长会, 2027-03-18 15:00 for 60 minutes], [todo, 回执, 2027-03-22], [event, 停课, 2027-03-26]]
- text: |
    季度总结会通知
    时间：2027年3月19日 14:00-16:00
    地点：三楼会议室
    请各部门于3月17日前提交材料。
  entries: [[event, 季度总结会, 2027-03-19 14:00 for 120 minutes], [todo, 提交材料, 2027-03-17]]
- text: |
    dentist Monday 3pm
    haircut Tuesday 5pm
    Mia's recital March 25 at 6pm
  entries:
    - [event, Dentist, 2027-03-15 15:00 for 60 minutes]
    - [event, Haircut, 2027-03-16 17:00 for 60 minutes]
    - [event, recital, 2027-03-25 18:00 for 60 minutes]
- text: |
    From: Lee <lee@example.org>
    Sent: Tuesday, March 9, 2027 6:02 PM
    Subject: RE: Contract

    The call with legal is tomorrow at 4pm. The deadline for comments is March 15.
    We may also need a second round.
  entries: [[event, legal, 2027-03-10 16:00 for 60 minutes], [todo, comments, 2027-03-15]]
- text: |
    Hi Ana,

    Great to meet you on Monday. Let's catch up on 24 March at 11am. I'll send the deck tomorrow.
    Our offsite has been moved from March 16 to March 23.

    Cheers,
    Tom
  entries: [[event, catch up, 2027-03-24 11:00 for 60 minutes], [event, Offsite, 2027-03-23]]
- text: |
    You're invited!
    Leo is turning 7
    Saturday, April 10th
    2:00 - 4:30 PM
    Fri 2nd April - Last day to RSVP
  entries: [[event, Leo, 2027-04-10 14:00 for 150 minutes], [event, Last day, 2027-04-02]]
- text: 【市第一医院】您已成功预约3月16日上午9:30的口腔科门诊，请提前15分钟到达。如需取消请致电。
  entries: [[event, 口腔科门诊, 2027-03-16 09:30 for 60 minutes]]
- text: "Reminder: Max has a vet visit on 03/18/2027 at 4:20 PM. Text Y to confirm."
  entries: [[event, vet visit, 2027-03-18 16:20 for 60 minutes]]
- text: "Your water bill is ready. Amount due: $31.50. Due date: April 6, 2027."
  entries: [[todo, Water bill, 2027-04-06]]
- text: |
    Dear all,
    The retreat is on May 12-13 in Leeds.
    Easter camp: 30 March - 1 April
    Coach to Leeds on May 11, seat 11A, leaving at 17:30
  entries:
    - [event, retreat, from 2027-05-12 to 2027-05-13]
    - [event, Easter camp, from 2027-03-30 to 2027-04-01]
    - [event, 11A, 2027-05-11 17:30 for 60 minutes]
- text: |
    Dear all,
    Yoga on Tuesday 16 March is postponed to 23 March, 7pm.
    The AGM, originally 18 March, will now take place on 25 March at 6pm.
    If it rains, the picnic will be moved from 20 March to 27 March.
    The water will be off on Monday 15 March until 11:00.
    春游由3月18日改到3月26日。
  entries:
    - [event, Yoga, 2027-03-23 19:00 for 60 minutes]
    - [event, AGM, 2027-03-25 18:00 for 60 minutes]
    - [event, "off until 11:00", 2027-03-15 10:00 for 60 minutes]
    - [event, 春游, 2027-03-26]
- text: |
    Hi everyone,
    Friday's training has been moved to 6pm.
    Book club is on 24 March instead of 17 March.
    The deadline for the trip form has been extended to 22 March.
  entries:
    - [event, Training, 2027-03-12 18:00 for 60 minutes]
    - [event, Book club, 2027-03-24]
    - [todo, trip form, 2027-03-22]
