"""The campaign that commands go to when none is named. It is kept in the data folder."""

from pathlib import Path

FILE = "campaign"


def chosen_campaign(data: Path) -> str | None:
    file = data / FILE
    return file.read_text(encoding="utf-8") if file.exists() else None


def choose_campaign(data: Path, campaign_id: str) -> None:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    (data / FILE).write_text(campaign_id, encoding="utf-8")


def forget_campaign(data: Path) -> None:
    (data / FILE).unlink(missing_ok=True)
