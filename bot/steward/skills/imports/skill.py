from steward.skills.imports import batches, tools
from steward.tools.skill import Skill

SKILL = Skill(
    "imports",
    tools=[
        tools.file_import,
        tools.calendar_import,
        tools.checklist_import,
        tools.import_help,
        batches.import_continue,
        batches.import_undo,
        batches.import_stopped,
        batches.import_resume,
    ],
    attachment=tools.claim_file,
    pasted=tools.claim_text,
)
