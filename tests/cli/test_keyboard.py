from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from steward.cli import keyboard

LEFT, CTRL_C = "\x1b[D", "\x03"


async def test_the_prompt_has_editing_and_ctrl_c_leaves():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        async with keyboard.reading(with_prompt=True) as lines:
            keys.send_text(f"todo: milk{LEFT * 4}oat \r")
            assert await lines.get() == "todo: oat milk"
            keys.send_text(CTRL_C)
            assert await lines.get() is None
