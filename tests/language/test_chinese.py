"""A first week's conversations in Chinese: simplified, traditional and full-width."""

import pytest


async def after(bot, conversation):
    """The answer to the last of some messages, which are set apart by bars."""
    for text in conversation.split("|"):
        said = await bot.say(text)
    return said


@pytest.mark.parametrize(
    ("conversation", "answer"),
    [
        ("定个明早6点的闹钟|我的闹钟", "1. 闹钟 — 明天（3月11日 周四）06:00"),
        ("明天7点叫醒我", "07:00，我会提醒你：起床"),
        ("5分钟后叫我", "09:05，我会提醒你：时间到了"),
        ("倒计时５分钟", "09:05，我会提醒你：时间到了"),
        ("记得明天给老板发邮件", "我会提醒你：给老板发邮件"),
        ("明天早上叫我起床|七点半", "已改到明天（3月11日 周四）07:30"),
        ("下个月5号之前提醒我交社保|4月3号", "4月3日 周六 09:00，我会提醒你：交社保"),
        ("明天10点提醒我买菜|内容改成买水果", "已改名：买水果"),
        ("明天9点提醒我交电费|电费已经交了", "已完成：交电费"),
        ("每天晚上10点提醒我睡觉|把睡觉的提醒关了", "已删除提醒：睡觉"),
        ("明天3点提醒我开会，提前10分钟提醒我", "14:50"),
        ("明天下午3点有个面试，提前半小时提醒我。", "14:30"),
        ("待办：交报告|报告交了。", "已完成：交报告"),
        ("待办：洗衣服|待办：拖地|我的待办|1和2都完成了", "洗衣服\n✓ 已完成：拖地"),
        ("添加任务：更新简历，下周一截止", "更新简历 — 3月15日"),
        ("待办：更新简历|简历更新好了", "已完成：更新简历"),
        ("把纸巾和洗发水加入购物清单|把纸巾删掉|购物清单还剩什么", "1. 洗发水"),
        ("明天提醒我交物业费|提醒我的事有哪些", "1. 交物业费"),
        ("安排明天3点开会|明天全天有什么安排", "1. 15:00–16:00 开会"),
        ("记住我的工号是8821|删除这条记忆", "1. 我的工号是8821"),
        ("待办：修电脑|把修电脑改成修手机", "已修改：修手机"),
        ("待办：交报告|把交报告改成周五", "交报告 — 后天"),
        ("待办：交报告|把交报告改成紧急", "高优先级"),
        ("帮我记一下明天要买菜|明天要做什么", "1. 买菜"),
        ("购物清单：牛奶、鸡蛋|牛奶买到了|还有什么没买", "1 项\n1. 鸡蛋"),
        ("把苹果加到购物清单|橙子也加上", "购物清单：橙子"),
        ("把酱油加到购物清单|酱油不用买了", "购物清单里去掉：酱油"),
        ("把护照加到旅行清单|我有哪些清单", "旅行"),
        ("幫我排明天下午３點的會議", "會議，明天（3月11日 周四）15:00–16:00"),
        ("我周四下午3点要去看牙医", "已添加：看牙医"),
        ("明天晚上7点跟朋友聚餐，帮我记到日程里", "已添加：跟朋友聚餐，明天"),
        ("安排明天3点开会|开两个小时", "15:00–17:00"),
        ("安排明天中午和小李吃饭|明天几点吃饭", "12:00–13:00"),
        ("我这周哪天有空", "你的空闲时间"),
        ("我对花生过敏，记住", "记住了：我对花生过敏"),
        ("記住我喜歡喝美式咖啡|我喜歡喝什麼", "美式咖啡"),
        ("我的时区是什么", "时区：America/New_York"),
        ("时区改回北京", "时区：Asia/Shanghai"),
        ("以后请用中文回复", "语言：中文"),
        ("晚上11点到早上7点不要打扰我|关掉免打扰", "免打扰：未设置"),
        ("每天早上8点给我发今天的安排", "简报发送时间：每天 08:00"),
        ("怎么设置提醒", "每个工作日九点提醒我喝水"),
        ("辛苦了", "不客气"),
        ("现在几点了", "09:00"),
    ],
)
async def test_everyday_requests(bot, conversation, answer):
    assert answer in await after(bot, conversation)


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [("再过5分钟", 5), ("半小时后再说", 30), ("20分钟后再提醒我", 20), ("现在没空", 10)],
)
async def test_a_ring_is_put_off(bot, answer, minutes):
    await bot.say("10分钟后提醒我吃药")
    await bot.wait(minutes=10)
    await bot.say(answer)
    assert not await bot.wait(minutes=minutes - 1)
    assert "吃药" in await bot.wait(minutes=1)


@pytest.mark.parametrize("answer", ["吃过了", "已经吃了", "好的，吃完了", "藥吃了"])
async def test_a_ring_is_finished_by_its_verb(bot, answer):
    await bot.say("10分钟后提醒我吃药")
    await bot.wait(minutes=10)
    assert "已完成：吃药" in await bot.say(answer)


@pytest.mark.parametrize(
    "remark", ["报告还没交", "报告要交了", "报告交了？", "报告不交了", "报告快好了"]
)
async def test_a_remark_about_a_todo_leaves_it_open(bot, remark):
    assert "1. 交报告" in await after(bot, f"待办：交报告|{remark}|我的待办")


async def test_asking_for_another_ring_does_not_move_the_first(bot):
    assert "明天" in await after(bot, "明天9点提醒我开会|10点再提醒我|算了|我的提醒")


async def test_a_group_has_its_own_reminders(bot):
    assert "提醒大家：交周报" in await bot.say("提醒所有人周五下午5点交周报", chat="team")
    assert "1. 交周报" in (await bot.say("群里有哪些提醒", chat="team")).to("team")
