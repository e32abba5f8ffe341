"""A progress bar, on a terminal only."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as rich

from service.cli.terminal import console

_REDRAW_SECONDS = 0.05


class Bar:
    def __init__(self, bars: rich.Progress, doing: str, total: int | None):
        self._bars = bars
        self._task = bars.add_task(doing, total=total)
        self._drawn = 0.0

    def reach(self, done: int, total: int | None = None) -> None:
        if time.monotonic() - self._drawn > _REDRAW_SECONDS:
            self._drawn = time.monotonic()
            self._bars.update(self._task, completed=done, total=total)

    def wait(self, doing: str) -> None:
        """Go on to work whose end cannot be seen from here."""
        self._bars.remove_task(self._task)
        self._task = self._bars.add_task(doing, total=None)


@contextmanager
def bar(doing: str, total: int | None = None) -> Iterator[Bar]:
    """`doing` is never a user's text."""
    columns = rich.TextColumn("{task.description}"), rich.BarColumn(), rich.TaskProgressColumn()
    with rich.Progress(
        *columns,
        rich.TimeElapsedColumn(),
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as bars:
        yield Bar(bars, doing, total)
