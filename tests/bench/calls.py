"""Commands, reads and watches, beside the stock service and the empty call."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench.figures import compared, ms, per_second
from tests.bench.rig import HARDY, HIT, Rig, each_timed, encoded, interleaved, path_of, seconds
from tests.campaign import HOUR
from woundledger.v1.views_pb2 import Update

PARTY = 10
CLIENTS = 16
CROWD = 200
WATCHERS = 10


def run():
    with Rig() as rig:
        return measure(rig)


def measure(rig, our_database="", stock_database=""):
    """On SQLite, unless the databases are given."""
    ours = partial(rig.our_table, rig.ours(our_database))
    stock = partial(rig.stock_table, rig.stock(stock_database))
    empty = rig.empty_call()
    hit, append, floor = one_client(ours, stock, empty)
    rates, advances = many_clients(ours, stock), advance(ours, stock)
    sheets, arrivals = sheet(ours, empty), watched(ours, empty)
    return [
        compared("`RecordHit`, 1 client, against the stock append", hit, append, ms, at_most=1),
        compared("`RecordHit`, 1 client, against the empty call", hit, floor, ms, at_most=3),
        compared(f"`RecordHit`, {CLIENTS} clients, against the stock", *rates, per_second, at_least=1.5),
        compared("`GetSheet`, warm, against the empty call", *sheets, ms, at_most=1.5),
        compared(f"`AdvanceTime`, {CROWD} checks due, against the stock", *advances, ms, at_most=1),
        compared(f"A command to {WATCHERS} watchers, against the empty call", *arrivals, ms, at_most=8),
    ]


def one_client(our_table, stock_table, empty):
    ours, stock = our_table().found(PARTY), stock_table().found(PARTY)
    return interleaved(
        50,
        lambda: each_timed(ours.fight()),
        lambda: each_timed(stock.fight()),
        lambda: each_timed([empty] * 30),
    )


def many_clients(*sides):
    with ThreadPoolExecutor(CLIENTS) as clients:

        def rate(tables):
            fights = [table.fight() for table in tables]
            return [sum(map(len, fights)) / seconds(lambda: list(clients.map(each_timed, fights)))]

        campaigns = [[table().found(2 * PARTY) for _ in range(CLIENTS)] for table in sides]
        return interleaved(7, *(partial(rate, tables) for tables in campaigns))


def sheet(our_table, empty):
    table = our_table().found(PARTY)
    each_timed(table.fight())
    reads = [table.prepare("GetSheet", character_id=who) for who in table.party] * 3
    return interleaved(100, partial(each_timed, reads), partial(each_timed, [empty] * len(reads)))


def wounded_crowd(table):
    """Each has one wound, which rolls against escalation every 12 hours."""
    for who in table.found(CROWD, HARDY).party:
        table.call("RecordHit", character_id=who, survival=HIT)
    return table


def half_a_day(table):
    return table.prepare("AdvanceTime", by={"seconds": 12 * HOUR})


def advance(*sides):
    ours, stock = (wounded_crowd(table()) for table in sides)
    assert len(Update.FromString(half_a_day(ours)()).entry.events) == 2 * CROWD + 1, "as many as the stock's"
    return interleaved(20, lambda: [seconds(half_a_day(ours))], lambda: [seconds(half_a_day(stock))])


def watched(our_table, empty):
    table = our_table().found(PARTY)
    request = encoded("Watch", campaign_id=table.id, heartbeat_seconds=300)
    watches = []
    for _ in range(WATCHERS):
        watcher = our_table()
        watcher.token = table.new_token("ROLE_SPECTATOR")
        watches.append(watcher.channel.unary_stream(path_of("Watch"))(request, metadata=watcher.metadata))

    def receive():
        return [next(watch) for watch in watches]

    def arrival(hit):
        started = time.perf_counter()
        reply = hit()
        updates = receive()
        taken = time.perf_counter() - started
        assert {Update.FromString(data).position for data in updates} == {Update.FromString(reply).position}
        return taken

    def fight():
        hits = table.fight()
        for _ in table.party:
            receive()
        return [arrival(hit) for hit in hits]

    receive()
    return interleaved(20, fight, partial(each_timed, [empty] * 30))
