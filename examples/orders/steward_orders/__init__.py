"""A person sees their own orders, and can ask for a refund that an admin has to approve."""

from datetime import date

from steward import Context, Refuse, tool
from steward_orders.shop import Order, Shop, open_shop

REFUND_DAYS = 30
LONGEST_REASON = 500


@tool(
    "List the person's orders.",
    examples=["show my orders", "what have I ordered?"],
    phrases=["[show [me]|list] my orders", "(where is|where's|where are) my (order|orders)"],
    risk="read",
)
def order_list(context: Context) -> str:
    with open_shop(context.folder, context.user) as shop:
        lines = [_line(order) for order in shop.orders().values()]
    return "\n".join(lines) or 'You have no orders. To try this out, say "add sample orders".'


@tool(
    "Tell where one of the person's orders is.",
    examples=["where is order 1002?", "has my lamp shipped?"],
    phrases=["(where is|where's|track|show [me]) [my] order [#]{number:number}"],
    risk="read",
)
def order_shipping(context: Context, number: int) -> str:
    with open_shop(context.folder, context.user) as shop:
        order = _own(shop, number)
    return _line(order) + (f"\n{order.carrier} {order.tracking}" if order.tracking else "")


def check_refund(context: Context, number: int, reason: str) -> str:
    with open_shop(context.folder, context.user) as shop:
        order = _own(shop, number)
    _check_policy(order, context.now.date(), reason)
    because = f"\nReason: {reason}" if reason else ""
    return f"Refund {order.price} for order {number}, {order.item}.{because}"


@tool(
    "Ask for a refund of one of the person's orders.",
    examples=["refund order 1001 because it leaks", "I want my money back for the kettle"],
    phrases=[
        "(refund|(I want|I'd like|can I get) a refund (for|on)) [my] order [#]{number:number}"
        " [because {reason}]"
    ],
    preview=check_refund,
    approver="admin",
    idempotent=True,
)
def order_refund(context: Context, number: int, reason: str = "") -> str:
    with open_shop(context.folder, context.user) as shop:
        order = _own(shop, number)
        if order.refund_key != context.key:
            _check_policy(order, context.now.date(), reason)
            shop.refund(order, context.key, reason)
    return f"Refunded {order.price} for order {number}, {order.item}."


@tool(
    "Give the person three made-up orders, to try this example with.",
    phrases=["add [some] sample orders"],
    risk="change",
)
def order_samples(context: Context) -> str:
    with open_shop(context.folder, context.user) as shop:
        if shop.orders():
            raise Refuse("You already have orders.")
        shop.add_samples(context.now.date())
    return order_list(context)


def _own(shop: Shop, number: int) -> Order:
    """Someone else's order gets the same answer as one that does not exist."""
    if not (order := shop.orders().get(number)):
        raise Refuse(f"You have no order {number}.")
    return order


def _check_policy(order: Order, today: date, reason: str) -> None:
    if order.refund_key:
        raise Refuse(f"Order {order.number} has already been refunded.")
    if not order.delivered:
        raise Refuse(f"Order {order.number} can be refunded once it has arrived.")
    if (today - date.fromisoformat(order.delivered)).days > REFUND_DAYS:
        raise Refuse(
            f"Order {order.number} arrived over {REFUND_DAYS} days ago, too long to refund."
        )
    if len(reason) > LONGEST_REASON:
        raise Refuse(f"Please keep the reason under {LONGEST_REASON} characters.")


def _line(order: Order) -> str:
    state = "on its way" if order.tracking else "not shipped yet"
    if order.refund_key:
        state = "refunded"
    elif order.delivered:
        state = f"delivered {order.delivered}"
    return f"{order.number} · {order.item} · {order.price} · {state}"
