"""Follows pages of the docs as a reader would: pages.py COMPILER_FLAGS PAGE...

Each C or C++ block starts with a comment that names its file, and is added to that file. Each
`console` block is run, and must print what it shows, where "..." stands for any text.
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(c|cpp|console)\n(.*?)^```$", re.S | re.M)


def add_to_its_file(code: str, folder: Path) -> Path:
    name = re.match(r"// (\w+\.c(?:pp)?)\b", code)
    assert name, f"this block does not name its file:\n{code}"
    with (folder / name[1]).open("a", encoding="utf-8") as file:
        file.write(code)
    return folder / name[1]


def run(transcript: str, folder: Path, flags: str) -> None:
    strict = "".join(f'{name}() {{ command {name} {flags} "$@"; }}; ' for name in ("cc", "c++"))
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.M):
        printed = subprocess.check_output(["bash", "-c", strict + command], cwd=folder, text=True)
        pattern = ".*".join(map(re.escape, shown.rstrip().split("...")))
        assert re.fullmatch(pattern, printed.rstrip(), re.S), f"{command} printed:\n{printed}"


def follow(page: Path, folder: Path, flags: str) -> None:
    unbuilt: set[Path] = set()
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "console":
            run(text, folder, flags)
            unbuilt = {file for file in unbuilt if f" {file.name} " not in text}
        else:
            unbuilt.add(add_to_its_file(text, folder))
    assert any(folder.iterdir()) and not unbuilt, f"{page.name} does not build its code: {unbuilt}"


if __name__ == "__main__":
    for path in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            follow(Path(path), Path(scratch), sys.argv[1])
