"""The options of commands that record something, and the sending of them."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from domain.refusal import quoted
from service.cli.failure import Failure, fault
from service.cli.session import Session
from service.cli.terminal import remark, text
from service.cli.values import split_list
from service.cli.views.chronicle import outcome
from woundledger import WoundledgerError
from woundledger.v1.commands_pb2 import BatchRequest, Command
from woundledger.v1.dice_pb2 import Dice
from woundledger.v1.views_pb2 import Update

CharacterId = Annotated[str, typer.Argument(metavar="ID", help="The character.")]
Words = Annotated[
    list[str] | None,
    typer.Argument(metavar="KEY=VALUE", help="The game's fields: see `woundledger rulesets GAME`."),
]

# A `Command` names each request as the client names the method that takes it.
_KINDS = {field.message_type: field.name for field in Command.DESCRIPTOR.fields}


def _option(told: str, metavar: str | None = None, panel: str = "Entry", *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=told, metavar=metavar, rich_help_panel=panel, **more)


def parse_position(typed: str) -> int:
    """An entry's position, with or without the `#` that the log prints."""
    if not re.fullmatch(r"#?[1-9]\d{0,14}", typed):
        raise Failure(f"{quoted(typed)} is no position; entries count from 1, as `woundledger log` shows")
    return int(typed.removeprefix("#"))


def as_command(request: Any) -> Command:
    return Command(**{_KINDS[request.DESCRIPTOR]: request})


@dataclass
class Sender(Session):
    note: Annotated[str | None, _option("A remark to keep with the entry.", "TEXT")] = None
    request_id: Annotated[str | None, _option("Makes a repeat of this command count once.", "ID")] = None
    expect: Annotated[
        int | None, _option("Refuse unless the campaign is here.", "POSITION", parser=parse_position)
    ] = None

    def __post_init__(self) -> None:
        self._plan: list[Command] | None = None

    def adopt(self, batch: tuple[Session, list[Command]]) -> None:
        """Become one line of a batch: add to its plan, and send nothing."""
        session, self._plan = batch
        if self.note or self.request_id or self.expect is not None or getattr(self, "ask", False):
            raise Failure("--note, --request-id, --expect and --ask belong on the batch itself")
        self.campaign_id, self.campaign = session.campaign_id, session.campaign

    def address(self, request: Any) -> None:
        request.campaign_id = request.campaign_id or self.campaign_id
        request.request_id = self.request_id or request.request_id
        request.note = self.note or request.note
        if self.expect is not None:
            request.expected_position = self.expect

    def send(self, request: Any) -> Update:
        """Send a command, and print what came of it."""
        if self._plan is not None:
            if isinstance(request, BatchRequest) and request.HasField("dice"):
                raise Failure("in a batch, give each character a line with their own --faces")
            self._plan.extend(
                request.commands if isinstance(request, BatchRequest) else [as_command(request)]
            )
            return Update()
        self.address(request)
        update = self._call(request)
        self.answer(update, lambda: outcome(update))
        return update

    def send_to_each(self, ids: str, request: Any) -> None:
        """Send a command for each of `a,b,c`, as one entry."""
        requests = []
        for character_id in split_list(ids) or [""]:
            requests.append(type(request)(character_id=character_id))
            requests[-1].MergeFrom(request)
        self.send(BatchRequest(commands=map(as_command, requests)) if requests[1:] else requests[0])

    def _call(self, request: Any) -> Update:
        update: Update = getattr(self.client, _KINDS[request.DESCRIPTOR])(request)
        return update


@dataclass
class Roller(Sender):
    faces: Annotated[
        list[str] | None, _option("Faces of real dice, in order. Left out: the server rolls.", "3,4", "Dice")
    ] = None
    declare: Annotated[
        list[str] | None, _option("Outcomes on the GM's word, such as failure.", "OUTCOME,...", "Dice")
    ] = None
    ask: Annotated[bool, _option("Prompt for each die.", "", "Dice", "--ask")] = False

    def send(self, request: Any) -> Update:
        if self.faces or self.declare or self.ask:
            faces, outcomes = ",".join(self.faces or ()), ",".join(self.declare or ())
            request.dice.CopyFrom(Dice(faces=_faces(faces), outcomes=split_list(outcomes)))
        return super().send(request)

    def _call(self, request: Any) -> Update:
        answered = False
        while True:
            try:
                return super()._call(request)
            except WoundledgerError as error:
                if error.reason == "BAD_FACE" and answered:
                    remark(fault(error)[2])
                    request.dice.faces.pop()
                    answered = False
                elif error.reason == "DICE_NEEDED" and self.ask and not _has_own_dice(request, error):
                    request.dice.faces.append(_ask(error))
                    answered = True
                else:
                    raise


def _faces(typed: str) -> list[int]:
    words = typed.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"\d{1,7}", word):
            raise Failure(f"--faces: {quoted(word)} is no face of a die; give numbers, as in --faces 3,4")
    return [int(word) for word in words]


def _has_own_dice(request: Any, error: WoundledgerError) -> bool:
    """A line of a batch that has too few faces of its own would never use the ones that we ask for."""
    index = fault(error)[0]
    if index is None:
        return False
    line = request.commands[index].ListFields()[0][1]
    return hasattr(line, "dice") and bool(line.HasField("dice"))


def _ask(needed: WoundledgerError) -> int:
    question = text("{character_id}: {die} for {purpose} ({lowest}-{highest})".format_map(needed.metadata))
    while not re.fullmatch(r"\d{1,7}", answer := typer.prompt(question.plain, err=True).strip()):
        remark("Type the number that the die shows.")
    return int(answer)
