"""Starting, logging and stopping."""

import subprocess
import sys

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from tests.campaign import Campaign, fails
from tests.server import Server, clean_environment


@pytest.mark.parametrize("taken", ["grpc", "web", "data"])
def test_a_port_or_a_file_in_use_is_one_clear_line(tmp_path, taken):
    with Server(tmp_path / "first") as first:
        free = {"grpc": "127.0.0.1:0", "web": "127.0.0.1:0", "data": tmp_path / "second"}
        options = [f"--{name}={value}" for name, value in (free | {taken: getattr(first, taken)}).items()]
        command = [sys.executable, "-m", "service", "serve", *options]
        second = subprocess.run(command, capture_output=True, text=True, env=clean_environment(), timeout=60)
    (line,) = second.stderr.splitlines()
    assert (second.returncode, second.stdout) == (1, "")
    assert f"--{taken}" in line


def test_health_and_reflection_need_no_token(shared_server):
    with grpc.insecure_channel(shared_server.grpc) as channel:
        health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        services = ProtoReflectionDescriptorDatabase(channel).get_services()
    assert health.status == health_pb2.HealthCheckResponse.SERVING
    assert "woundledger.v1.PlayService" in services


def test_each_call_is_one_line_of_json_with_no_secret(server):
    with server.client() as client:
        campaign = Campaign.create(client, campaign_id="c", survival={}, request_id="first")
        with fails("CHARACTER_NOT_FOUND"):
            campaign.hit("nobody", request_id="second")
    assert server.stop() == 0
    lines = [line for line in server.log if "result" in line]
    assert [(line["event"], line["campaign"], line["request_id"], line["result"]) for line in lines] == [
        ("CreateCampaign", "c", "first", "OK"),
        ("RecordHit", "c", "second", "CHARACTER_NOT_FOUND"),
    ]
    assert all(line["duration_ms"] > 0 for line in lines)
    assert server.token not in server.output


def test_the_demo_is_seeded_once_with_a_campaign_for_each_game(tmp_path):
    with Server(tmp_path, "--demo") as server, server.client() as client:
        seeded = list(client.iter_campaigns())
        games = [ruleset.name for ruleset in client.list_rulesets().rulesets]
        assert sorted(campaign.ruleset for campaign in seeded) == sorted(games)
        assert f"http://{server.web}/#token={server.token}" in server.output
        server.restart()
        assert list(client.iter_campaigns()) == seeded
