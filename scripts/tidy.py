#!/usr/bin/env python3
"""Runs clang-tidy. usage: scripts/tidy.py BUILD_FOLDER JOBS FILE...

Most of its time goes on the headers of other libraries, so the files of a target are checked
together. They are joined, not included, because several checks look only at the main file.
"""
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The path analyser would spend nearly all its steps inside the templates of other libraries.
ANALYSER = ["-Xclang", "-analyzer-config", "-Xclang", "c++-template-inlining=false,max-nodes=50000"]


@dataclass
class Unit:
    flags: list[str]
    files: list[Path] = field(default_factory=list)


def sources_for(files: list[Path]) -> set[Path]:
    """A header is checked through a source that includes it, by the shortest way."""
    everything = [file for folder in ("src", "tests", "bench", "fuzz")
                  for file in sorted((ROOT / folder).rglob("*.[ch]pp"))]
    users: dict[Path, list[Path]] = {}
    for file in everything:
        for name in re.findall(r'#include "(.+)"', file.read_text()):
            for folder in (ROOT / "src", ROOT / "tests", file.parent):
                users.setdefault(folder / name, []).append(file)
    sources: set[Path] = set()
    for file in files:
        reached = [file]
        for header in reached:
            reached += [user for user in users.get(header, []) if user not in reached]
        sources.update([each for each in reached if each.suffix == ".cpp"][:1])
    return sources


def units_of(build: Path, sources: set[Path]) -> list[Unit]:
    """A file that no target has, or that is a program by itself, stands alone."""
    left = set(sources)
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        if file in left:
            left.remove(file)
            _compiler, *flags, _o, output, _c, _file = shlex.split(entry["command"])
            name = str(file) if "contest_sources" in output else output.split(".dir/")[0]
            units.setdefault(name, Unit(flags)).files.append(file)
    return [*units.values(), *(Unit(["-std=c++20"], [file]) for file in sorted(left))]


def check(unit: Unit, joined: Path) -> bool:
    lines: list[str] = []
    places: list[str] = []
    included: set[str] = set()
    for file in unit.files:
        own = file.read_text().splitlines()
        lines += ["" if line in included else line for line in own]
        places += [f"{file.relative_to(ROOT)}:{number + 1}" for number in range(len(own))]
        included |= {line for line in own if line.startswith("#include")}
    joined.write_text("\n".join(lines) + "\n")

    folder = unit.files[0].parent
    settings = next(found for at in unit.files[0].parents for found in at.glob(".clang-tidy"))
    ran = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={settings}", joined,
         "--", f"-iquote{folder}", *ANALYSER, *unit.flags],
        capture_output=True, text=True)
    if ran.returncode != 0:
        place = re.compile(re.escape(str(joined)) + r":(\d+)")
        print(place.sub(lambda found: places[int(found[1]) - 1], ran.stdout + ran.stderr))
    return ran.returncode == 0


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    sources = sources_for([Path(name).resolve() for name in sys.argv[3:]])
    units = sorted(units_of(build, sources), key=lambda unit: -len(unit.files))
    joined = [build / f"joined-{number}.cpp" for number in range(len(units))]
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        passed = list(pool.map(check, units, joined))
    sys.exit(0 if all(passed) else 1)


main()
