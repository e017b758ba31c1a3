"""The path from Starter to a bot that beats Hard, as the help gives it."""

import re
from itertools import accumulate

from ttt.ui.bot.model import example
from ttt_site.pages import SOURCE


def steps():
    """Return the whole code after each step, by the step's number. Starter is step 0."""
    (path,) = (SOURCE / "help").glob("*-improve.md")
    added = re.findall(r"```python\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)
    examples = (example(name).code for name in ("starter", "win-or-block", "minimax"))
    return dict(enumerate([*examples, *accumulate(added)]))
