from sqlalchemy import select

from steward.store.tables import turns


async def last_turn(bot):
    newest = select(turns).order_by(turns.c.id.desc())
    return await bot.services.database.run(lambda tx: tx.db.execute(newest).first())


def prompt_of(request):
    return "\n".join(
        block.text for said in request.messages for block in said.blocks if block.type == "words"
    )
