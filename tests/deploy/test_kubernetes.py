"""The manifests, against Kubernetes' schemas, each other and a real server."""

from importlib.metadata import version
from urllib.request import urlopen

import kubernetes_validate
import pytest
import yaml

from tests.deploy.image import last
from tests.deploy.rig import DEPLOY

OBJECTS = {
    document["kind"]: document
    for file in sorted((DEPLOY / "kubernetes").iterdir())
    for document in yaml.safe_load_all(file.read_text())
}
POD = OBJECTS["Deployment"]["spec"]["template"]
[CONTAINER] = POD["spec"]["containers"]


@pytest.mark.parametrize("release", ["1.30", "1.37"])
def test_the_manifests_fit_the_strict_schemas(release):
    for document in OBJECTS.values():
        kubernetes_validate.validate(document, release, strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(OBJECTS["Service"] | {"spec": {"port": 80}}, release, strict=True)


def test_the_ingress_leads_through_the_service_to_the_images_ports():
    service = OBJECTS["Service"]
    assert service["spec"]["selector"] == POD["metadata"]["labels"]
    ports = {port["name"]: str(port["containerPort"]) for port in CONTAINER["ports"]}
    reached = {port["name"]: ports[port["targetPort"]] for port in service["spec"]["ports"]}
    assert list(reached.values()) == last("EXPOSE").split()
    [path] = OBJECTS["Ingress"]["spec"]["rules"][0]["http"]["paths"]
    assert path["backend"]["service"]["name"] == service["metadata"]["name"]
    assert reached[path["backend"]["service"]["port"]["name"]] == "8750"


def test_the_image_is_named_for_this_release():
    assert CONTAINER["image"].endswith(f":{version('woundledger')}")


def test_secrets_are_required_and_none_is_supplied():
    assert "Secret" not in OBJECTS
    variables = {variable["name"]: variable for variable in CONTAINER["env"]}
    for name in ("WOUNDLEDGER_ADMIN_TOKEN", "WOUNDLEDGER_DATABASE"):
        assert not variables[name]["valueFrom"]["secretKeyRef"].get("optional")


@pytest.mark.parametrize("probe", ["startupProbe", "livenessProbe", "readinessProbe"])
def test_a_server_answers_each_probe_with_no_token(shared_server, probe):
    request = CONTAINER[probe]["httpGet"]
    with urlopen(f"http://{getattr(shared_server, request['port'])}{request['path']}") as answer:
        assert answer.status == 200
