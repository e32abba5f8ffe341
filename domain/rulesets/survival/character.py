"""Adding a survivor, and editing their figures."""

from domain.refusal import full, invalid
from domain.rulesets.survival.correct import restate
from domain.rulesets.survival.moves import set_circumstances
from domain.rulesets.survival.subject import Survivor, copy_of
from woundledger.survival.v1 import survival_pb2 as pb

MAX_SKILLS = 50

_DEFAULTS = pb.Character(tolerance=8, survival=50, medicine=0, iron_constitution=False, quick_healer=False)
_NOT_FIGURES = ("environment", "skills", "wounds", "infection", "unconscious", "dead")


def add(subject: Survivor, request: pb.Character) -> None:
    _set_figures(subject, _DEFAULTS, request)
    restate(subject, request, {f"wounds[{index}]": wound for index, wound in enumerate(request.wounds)})


def update(subject: Survivor, request: pb.Character) -> None:
    _set_figures(subject, subject.state.figures, request)


def _set_figures(subject: Survivor, before: pb.Character, request: pb.Character) -> None:
    after = copy_of(before)
    for field, value in request.ListFields():
        if field.name not in _NOT_FIGURES:
            setattr(after, field.name, value)
    after.ClearField("skills")
    after.skills.extend(_merged_skills(before, request))
    if after != subject.state.figures:
        subject.record(pb.FiguresSet(figures=after))
    if request.HasField("environment"):
        set_circumstances(subject, pb.Circumstances(environment=request.environment))


def _merged_skills(before: pb.Character, request: pb.Character) -> list[pb.Skill]:
    skills = {skill.name.casefold(): skill for skill in before.skills}
    for index, skill in enumerate(request.skills):
        name = skill.name.strip()
        if name.casefold() in ("survival", "medicine"):
            raise invalid(f"skills[{index}].name", f"{name} has a field of its own; set {name.casefold()}")
        skills[name.casefold()] = pb.Skill(name=name, value=skill.value)
    kept = [skill for skill in skills.values() if skill.value]
    if len(kept) > MAX_SKILLS:
        raise full("skills", f"a survivor has {MAX_SKILLS} named skills at most; set one to 0 to remove it")
    return kept
