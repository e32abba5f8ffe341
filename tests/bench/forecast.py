"""How long a forecast takes, and what it does to other calls meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.bench.figures import compared, ms, verdict
from tests.bench.rig import Rig, each_timed, seconds
from tests.campaign import MARA
from tests.forecast.asking import stated, wait
from woundledger.v1.forecast_pb2 import ForecastResponse

TARGET_SECONDS = 0.3
PLACES = [("LEFT_ARM", "PIERCING"), ("LEFT_LEG", "BLUNT"), ("HEAD", "BLUNT")]
CASES = [((1, 2, 3), 60), ((2, 2, 2), 60), ((1, 1, 2), 60), ((1, 1, 1), 60), ((1, 1, 1), 90)]
"""The levels of three untreated wounds, and Survival. Someone who lasts longer has more to count."""


def run() -> list[tuple[str, str, str]]:
    with Rig() as rig:
        table = rig.our_table(rig.ours()).found(1)
        first = seconds(table.prepare("Forecast", plan=[wait(1)]))
        rows = [("The first forecast after a start, which starts a worker", ms(first), "none")]
        for number, (levels, survival) in enumerate(CASES):
            wounds = [stated(level, *place) for level, place in zip(levels, PLACES, strict=True)]
            figures = {**MARA, "survival": survival, "wounds": wounds}
            table.call("AddCharacter", character_id=str(number), survival=figures)
            work = f"72-hour forecast, wounds of Levels {', '.join(map(str, levels))}, Survival {survival}"
            rows.append(timed(work, table.prepare("Forecast", character_ids=[str(number)], plan=[wait(72)])))
        return [*rows, meanwhile(table)]


def timed(work, forecast):
    (odds,) = ForecastResponse.FromString(forecast()).forecasts
    taken = median(each_timed([forecast] * 5))
    how = "exact" if odds.exact else f"within {odds.margin:.2%}"
    return work, f"{ms(taken)}, {how}", verdict(ms(TARGET_SECONDS), taken <= TARGET_SECONDS)


def meanwhile(table):
    read = table.prepare("GetSheet", character_id=table.party[0])
    alone, beside = each_timed([read] * 1000), []
    with ThreadPoolExecutor() as threads:
        forecast = threads.submit(table.prepare("Forecast", plan=[wait(72)]))
        while not forecast.done():
            beside.append(seconds(read))
        forecast.result()
    return compared("`GetSheet` during a forecast, and alone", median(beside), median(alone), ms, at_most=2)


if __name__ == "__main__":
    for row in run():
        print(" | ".join(row))
