"""Export, verify and import of a long campaign, through the CLI: peak memory, and time for each event."""

import subprocess
import sys
import time
from contextlib import suppress
from statistics import median
from typing import NamedTuple

import psutil

from tests.bench.figures import ms, verdict
from tests.bench.rig import HARDY, HIT, Rig, seconds
from tests.campaign import HOUR
from tests.server import clean_environment
from woundledger.v1.views_pb2 import Update

EVENTS = 1_000_000
PARTY, FIGHTERS = 40, 4
MOST_MEGABYTES = 300
MOST_GROWTH = 1.3
"""Of the time for each event, in a campaign ten times as long."""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of the CLI and the server together. Unlike the clock's, they do not depend on what else runs."""
    megabytes: float
    """The peak of whichever process had the higher one."""


def run(events=EVENTS):
    with Rig() as rig:
        origin, played, costs = rig.ours(), 0, []
        table = rig.our_table(origin).found(PARTY, HARDY)
        for goal in (events // 10, events):
            while played < goal:
                played += episode(table)
            costs.append((played, *round_trip(rig, origin, table.id)))
    (few, short, _), (many, long, waits) = costs
    rows = []
    for work, cost in long.items():
        growth = (cost.cpu_seconds / many) / (short[work].cpu_seconds / few)
        rows += [
            (
                f"`{work}` of {many:,} events",
                f"{cost.seconds:.0f} s ({cost.cpu_seconds:.0f} s of CPU), {cost.megabytes:.0f} MB at most",
                verdict(f"under {MOST_MEGABYTES} MB", cost.megabytes < MOST_MEGABYTES),
            ),
            (
                f"`{work}`, CPU for each event, against {few:,} events",
                f"{growth:.2f} times",
                verdict(f"at most {MOST_GROWTH} times", growth <= MOST_GROWTH),
            ),
        ]
    beside = f"{ms(median(waits))}, and {ms(max(waits))} at worst"
    return [*rows, ("A command in another campaign, during that import", beside, "none")]


def episode(table):
    """A few are wounded, checked hour by hour, treated and healed. Gives how many events that took."""
    fighters = table.party[:FIGHTERS]
    wound, care = {**HIT, "interval": {"seconds": HOUR}}, {"supplies": "SUPPLIES_PROPER"}
    replies = [
        *(table.call("RecordHit", character_id=who, survival=wound) for who in fighters),
        *(table.call("AdvanceTime", by={"seconds": HOUR}) for _ in range(20)),
        *(table.call("Treat", character_id=who, survival=care) for who in fighters),
        table.call("AdvanceTime", by={"seconds": 7 * 24 * HOUR}),
    ]
    return sum(len(Update.FromString(reply).entry.events) for reply in replies)


def round_trip(rig, origin, campaign_id):
    file, destination, waits = str(rig.folder() / "long.wla"), rig.ours(), []
    neighbour = rig.our_table(destination).found(1, HARDY)

    def play_beside():
        waits.append(seconds(neighbour.prepare("AdvanceTime", by={"seconds": 1})))

    costs = {
        "export": measured(["export", file, "--reveal", "--campaign", campaign_id], origin),
        "verify": measured(["verify", file]),
        "import": measured(["import", file], destination, play_beside),
    }
    return costs, waits


def measured(arguments, server=None, meanwhile=lambda: None):
    reach = ["--server", server.grpc, "--data", str(server.data)] if server else []
    command = [sys.executable, "-m", "service", *arguments, *reach]
    serving = [psutil.Process(server.process.pid)] if server else []
    before, started, peak, cpu = cpu_of(serving), time.perf_counter(), 0, 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, env=clean_environment()) as cli:
        while cli.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, *(process.memory_info().rss for process in [cli, *serving]))
                cpu = cpu_of([cli, *serving]) - before
            meanwhile()
            time.sleep(0.1)
    assert cli.returncode == 0, f"{arguments[0]} failed"
    return Cost(time.perf_counter() - started, cpu, peak / 1e6)


def cpu_of(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


if __name__ == "__main__":
    for row in run(*map(int, sys.argv[1:2])):
        print(*row, sep=" | ")
