"""Lets a command take a whole group of options as one parameter."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import is_dataclass
from inspect import Parameter, Signature, signature
from typing import Any

import typer


def command(function: Callable[..., None]) -> Callable[..., None]:
    """The function as Typer wants it: each parameter that is a dataclass gives way to that class's fields.

    A group that is a context manager is open while the command runs. If it has an `adopt` method, that is
    given the context's `obj`: the session of the batch whose line this is.
    """
    own = signature(function).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in own if is_dataclass(p.annotation)}
    fields = {name: signature(group).parameters for name, group in groups.items()}

    def run(context: typer.Context, **given: Any) -> None:
        with ExitStack() as stack:
            for name, group in groups.items():
                made = given[name] = group(**{field: given.pop(field) for field in fields[name]})
                if context.obj and hasattr(made, "adopt"):
                    made.adopt(context.obj)
                elif isinstance(made, AbstractContextManager):
                    stack.enter_context(made)
            function(**given)

    parameters = [
        Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context),
        *(p for p in own if p.name not in groups),
        *(p for group in fields.values() for p in group.values()),
    ]
    run.__name__, run.__doc__ = function.__name__.removesuffix("_"), function.__doc__
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    run.__dict__["__signature__"] = Signature([p.replace(kind=Parameter.KEYWORD_ONLY) for p in parameters])
    return run
