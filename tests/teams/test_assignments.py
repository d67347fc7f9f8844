async def test_the_assignee_is_told_privately_and_the_assigner_hears_back(any_team):
    team = any_team
    await team.say("add order toner to our list", chat="ops")
    said = await team.say("assign order toner to @Ben Okafor by Friday", chat="ops")
    assert "Ana assigned you: order toner — due Fri" in said.to("ben")
    assert "from Ana" in await team.say("show my todos", "ben")
    assert "for Ben Okafor" in await team.say("show our list", chat="ops")
    assert [sent.to.chat for sent in await team.wait(days=2)] == ["ben"]
    assert "Ben Okafor finished order toner" in (await team.press("Done", "ben")).to("ana")
    assert "nothing" in await team.say("show our list", chat="ops")
    assert "reopened" in (await team.press("Undo", "ben")).to("ana")
    assert "order toner" in await team.say("show our list", chat="ops")


async def test_declining_or_deleting_hands_it_back(team):
    for how in ("decline it", "delete the todo order toner"):
        await team.say("assign order toner to @Cy", chat="ops")
        assert "Cy declined order toner" in (await team.say(how, "cy")).to("ana")
        shown = await team.say("show our list", chat="ops")
        assert "1 thing" in shown and "Cy" not in shown


async def test_what_happens_to_the_original_reaches_the_assignee(team):
    await team.say("assign order toner to @Cy", chat="ops")
    assert "Fri Mar 12" in (await team.say("move order toner to Friday", chat="ops")).to("cy")
    said = await team.say("reassign order toner to @Ben Okafor", chat="ops")
    assert "took back" in said.to("cy") and "assigned you" in said.to("ben")
    said = await team.say("mark order toner as done", "cy", "ops")
    assert "Cy finished" in said.to("ben") and "Cy finished" in said.to("ana")
    assert "nothing" in await team.say("show my todos", "ben")


async def test_undo_takes_an_assignment_back(team):
    await team.say("ask @Cy to reply to the landlord")
    assert "took back reply to the landlord" in (await team.press("Undo")).to("cy")
    assert "nothing" in await team.say("show my todos", "cy")


async def test_a_repeating_assignment_is_reported_each_time(team):
    await team.say("assign water the plants every Friday to @Cy", chat="ops")
    for _ in range(2):
        await team.wait(days=7)
        assert "finished" in (await team.press("Done", "cy")).to("ana")
    assert "Fri Mar 26" in await team.say("show our list", chat="ops")


async def test_the_assignees_own_wording_stays_theirs(team):
    await team.say("assign order toner to @Cy", chat="ops")
    await team.say("rename it to do the boss's bidding", "cy")
    assert "bidding" not in (await team.say("done", "cy")).to("ana")


async def test_a_private_todo_is_never_assigned_in_a_channel(team):
    await team.say("todo: call the divorce lawyer")
    assert "divorce" not in await team.say("assign call to @Cy", chat="ops")


async def test_a_question_about_it_is_asked_and_answered_in_the_channel(team):
    assert "doesn't exist" in (await team.say("assign pay Bo to @Cy by Feb 30", chat="ops")).to(
        "ops"
    )
    assert "pay Bo — due Fri" in (await team.say("Friday", chat="ops")).to("cy")


async def test_who_cannot_be_given_anything(team):
    assert "don't know anyone" in await team.say("assign order toner to @Eve", chat="ops")
    assert "don't know anyone" in await team.say("assign order toner to @Nobody", chat="ops")
    assert "Guests can't" in await team.say("assign order toner to @Cy", "gus", "ops")
    await team.say("hello", "cy", tenant="test:other")
    await team.bot.say("hello", "dee", tenant="test:other")
    assert "don't know anyone" in await team.say("assign order toner to dee", chat="ops")
    assert "nothing" in await team.say("show our list", chat="ops")


async def test_a_name_that_fits_two_people_is_settled_by_a_mention(team):
    team.change("ben2", name="Ben Li")
    for user in ("ben", "ben2"):
        team.change(user, username=f"u_{user}")
        await team.say("hello", user)
    assert "@u_ben, @u_ben2" in await team.say("assign order toner to Ben")
    assert (await team.say("assign order toner to @Ben Li")).to("ben2")
