"""`steward doctor`'s one real call to each model endpoint."""

from steward.contracts.errors import SetupError
from steward.contracts.model import (
    Answer,
    Model,
    ModelError,
    ModelMessage,
    ModelRejected,
    Request,
    ToolSpec,
    Words,
)
from steward.domain.usage.ledger import price_of
from steward.settings import Settings

_PING = ToolSpec(
    name="ping",
    description="Check the connection.",
    parameters={"type": "object", "properties": {"word": {"type": "string"}}},
)
_FIRST = ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "STEWARD_LIGHT_MODEL")
_FALLBACK = ("STEWARD_FALLBACK_URL", "STEWARD_FALLBACK_API_KEY", "STEWARD_FALLBACK_MODEL")


async def check_model(model: Model, settings: Settings, fallback: bool = False) -> str:
    url, key, name = _FALLBACK if fallback else _FIRST
    request = Request(
        model=(fallback and settings.fallback_model) or settings.light_model,
        system="Use the tool.",
        tools=(_PING,),
        messages=(ModelMessage(role="user", blocks=(Words(text='Call ping with "hello".'),)),),
        max_tokens=512,
    )
    try:
        answer = await model.ask(request)
    except ModelRejected as error:
        advice = {
            "key": f"It does not accept {key}. Set a valid key.",
            "credit": "The account is out of credit, or at its spend limit. Top it up.",
            "model": f"It has no such model or path. Check {name}, and that {url} has no /v1.",
        }
        other = f"It refuses a call with a tool ({error}). Check that the model supports tools."
        raise SetupError(advice.get(error.cause, other)) from None
    except ModelError as error:
        slow = " A slow local model needs a longer STEWARD_MODEL_TIMEOUT." * (
            "Timeout" in str(error)
        )
        raise SetupError(
            f"It cannot be reached ({error}). Check the network and {url}.{slow}"
        ) from None
    finally:
        await model.close()
    if not any(call.name == _PING.name for call in answer.calls):
        raise SetupError(
            f"{answer.model} answers, but did not call the tool that it was asked to, so it could "
            f"only chat. Set {name} to a model that supports tools."
        )
    return f"{answer.model} answers and calls tools. {_price(answer, settings)}"


def _price(answer: Answer, settings: Settings) -> str:
    taken, written = price_of(answer, settings)
    if not (taken or written):
        return "It counts as free, unless STEWARD_PRICES gives it a price."
    return f"It counts at ${taken:g} in and ${written:g} out for a million tokens."
