from steward.skills.account import tools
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
        *(tools.start, tools.help, tools.invite),
        *(settings_list, settings_change, settings_restore, zone_offer),
        *(account_export, account_delete, tidy_up),
    ],
    attachment=zone_from_location,
    commands=["help", "settings", "invite", "export"],
)
