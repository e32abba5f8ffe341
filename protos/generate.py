"""Generate the Python code and the comment files that are committed beside the protos."""

import json
import sys
import sysconfig
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from shutil import which
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from grpc_tools import protoc

ROOT = Path(__file__).parent
GENERATED = ("*_pb2*.py", "*_pb2*.pyi", "comments.json")


def compile_protos(protos: list[Path], *options: str) -> None:
    includes = [f"-I{ROOT}", f"-I{files('grpc_tools') / '_proto'}"]
    if protoc.main(["protoc", *includes, *options, *map(str, protos)]):
        sys.exit("protoc failed")


def plugin(name: str) -> str:
    program = f"protoc-gen-{name}"
    return f"--plugin={program}={which(program, path=sysconfig.get_path('scripts'))}"


def comments(file: FileDescriptorProto) -> Iterator[tuple[str, str]]:
    """Each commented element's full name and comment. Python's own descriptors drop comments."""
    for location in file.source_code_info.location:
        if not location.leading_comments or len(location.path) % 2:
            continue
        element: Any = file
        name = file.package
        for number, index in zip(location.path[::2], location.path[1::2], strict=True):
            element = getattr(element, element.DESCRIPTOR.fields_by_number[number].name)[index]
            name += f".{element.name}"
        yield name, " ".join(location.leading_comments.split())


def write_comments(descriptors: FileDescriptorSet) -> None:
    packages: dict[Path, dict[str, str]] = defaultdict(dict)
    for file in descriptors.file:
        packages[(ROOT / file.name).parent].update(comments(file))
    for folder, found in packages.items():
        text = json.dumps(found, indent=1, ensure_ascii=False) + "\n"
        (folder / "comments.json").write_text(text, encoding="utf-8", newline="\n")
        for package in (folder, folder.parent):
            (package / "__init__.py").touch()


def main() -> None:
    protos = sorted(ROOT.glob("woundledger/**/*.proto"))
    for pattern in GENERATED:
        for stale in ROOT.glob(f"woundledger/**/{pattern}"):
            stale.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        described = Path(scratch, "descriptors")
        compile_protos(
            protos,
            plugin("mypy"),
            f"--python_out={ROOT}",
            f"--mypy_out=quiet:{ROOT}",
            "--include_source_info",
            f"--descriptor_set_out={described}",
        )
        write_comments(FileDescriptorSet.FromString(described.read_bytes()))
    compile_protos(
        [proto for proto in protos if proto.stem.endswith("_service")],
        plugin("mypy_grpc"),
        f"--grpc_python_out={ROOT}",
        f"--mypy_grpc_out=quiet:{ROOT}",
    )


if __name__ == "__main__":
    main()
