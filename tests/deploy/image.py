"""Follows the Dockerfile with no engine: each stage is a folder, and the commands run on this machine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from tests.deploy.rig import CHECKOUT
from tests.server import clean_environment

# The image's own folders, which are moved under the stage's.
FOLDERS = re.compile(r"(?<![\w/.])/(?=(?:opt|src|data)\b)")
OWNERS = re.compile(r" --(?:owner|group) \d+")
AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def instructions():
    lines = (CHECKOUT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    return [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]


def last(keyword):
    return [text for word, text in instructions() if word == keyword][-1]


def exec_form(keyword):
    text = last(keyword)
    return json.loads(text[text.index("[") :])


def copy_context(folder):
    """What .dockerignore lets through. It is a list of what is allowed."""
    everything, *allowed, caches = re.findall(
        r"^[^#\n].*", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE
    )
    assert (everything, caches) == ("*", "**/__pycache__")
    for line in allowed:
        assert line.startswith("!")
        _copy(CHECKOUT / line[1:], folder / line[1:])
    return folder


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


@dataclass
class Stage:
    root: Path
    env: dict
    workdir: Path
    user: dict = field(default_factory=dict)

    def moved(self, text):
        return FOLDERS.sub(f"{self.root}/", text)

    def popen(self, command, env=None, **options):
        """As the engine would start it: with the stage's user, folder and variables."""
        command = [self.moved(word) for word in command]
        return subprocess.Popen(
            command, cwd=self.workdir, env=self.env | (env or {}), text=True, **self.user, **options
        )

    def run(self, command, env=None):
        """Gives the exit code and the output."""
        process = self.popen(command, env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output, _ = process.communicate()
        return process.returncode, output


def build(folder, python):
    """The last stage. `python` stands for the base image's."""
    context = copy_context(folder / "context")
    (folder / "bin").mkdir()
    (folder / "bin" / "python").symlink_to(python)
    # Every stage is built at one path, since a virtual environment knows its own.
    root, name = folder / "root", None

    for keyword, text in instructions():
        words = shlex.split(text)
        match keyword:
            case "FROM":
                if name:
                    root.rename(folder / name)
                root.mkdir()
                stage, name = Stage(root, {"PATH": f"{folder / 'bin'}:{os.defpath}"}, root), words[-1]
            case "ENV":
                for variable, value in (word.split("=", 1) for word in words):
                    stage.env[variable] = Template(stage.moved(value)).substitute(stage.env)
            case "WORKDIR":
                stage.workdir = Path(stage.moved(text))
                stage.workdir.mkdir(exist_ok=True)
            case "COPY":
                origin = folder / words.pop(0).removeprefix("--from=") if "--from=" in text else context
                *sources, written = words
                target = stage.workdir / stage.moved(written)
                for source in (origin / word.lstrip("/") for word in sources):
                    _copy(source, target / source.name if written.endswith("/") else target)
            case "RUN":
                # Only root can give a folder away.
                command = ["sh", "-c", text if AS_ROOT else OWNERS.sub("", text)]
                # This machine's variables may be what tells pip where its packages are.
                code, output = stage.run(command, clean_environment() | stage.env)
                assert code == 0, f"RUN {text}\n{output}"
            case "USER" if AS_ROOT:
                user, group = map(int, text.split(":"))
                stage.user = {"user": user, "group": group, "extra_groups": []}
            case _:
                assert keyword in {"USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"}, keyword
    return stage


def base_python():
    """Root's own Python may be in a home that the image's user cannot enter."""
    return shutil.which("python3", path=os.defpath) if AS_ROOT else Path(sys.executable).resolve()
