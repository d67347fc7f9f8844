from steward.skills.account import groups, tools, welcome
from steward.skills.account.ownership import account_delete, account_export, tidy_up
from steward.skills.account.preferences import (
    settings_change,
    settings_list,
    settings_restore,
    zone_from_location,
    zone_offer,
)
from steward.tools.skill import Skill

SKILL = Skill(
    "account",
    tools=[
        *(welcome.start, welcome.first_reminder, tools.help, tools.invite, groups.group_admit),
        *(settings_list, settings_change, settings_restore, zone_offer),
        *(account_export, account_delete, tidy_up),
    ],
    attachment=zone_from_location,
    noticed=welcome.greet,
    commands=["help", "settings", "invite", "admit", "export"],
)
