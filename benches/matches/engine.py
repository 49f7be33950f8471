"""A GTP engine in a child process."""

from __future__ import annotations

import contextlib
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path


class MatchError(Exception):
    """The match cannot go on. The games played so far are kept."""


class Refusal(MatchError):
    """An engine answered a command with `?`."""


class Engine:
    def __init__(self, command: Sequence[str]) -> None:
        self._name = shlex.join(command)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (lives until `close`)
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, text=True
            )
        except OSError as error:
            raise MatchError(f"cannot start {self._name}: {error.strerror}") from error
        self._commands = set(self.send("list_commands").split())

    def knows(self, command: str) -> bool:
        return command in self._commands

    def send(self, command: str) -> str:
        """Returns the reply without its `=`."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with contextlib.suppress(BrokenPipeError):
            stdin.write(command + "\n")
            stdin.flush()
        reply = ""
        for line in stdout:
            if line.strip():
                reply += line
            elif reply.startswith("="):
                return reply[1:].strip()
            elif reply:
                raise Refusal(f"{self._name} answered `{command}` with `{reply.strip()}`")
        self._log.seek(0)
        last_words = self._log.read()[-1000:].decode(errors="replace")
        raise MatchError(f"{self._name} ended during `{command}`\n{last_words}")

    def new_game(self, size: int, komi: float) -> None:
        for command in (f"boardsize {size}", "clear_board", f"komi {komi}"):
            self.send(command)

    def cpu_seconds(self) -> float:
        """CPU time so far, over all threads and child processes."""
        return _cpu_ticks(self._process.pid) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        try:
            self._process.communicate("quit\n", timeout=10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._log.close()


def _cpu_ticks(pid: int) -> int:
    process = Path(f"/proc/{pid}")
    # The program's name comes first, in brackets, and may hold spaces.
    fields = (process / "stat").read_text().rpartition(")")[2].split()
    ticks = sum(int(field) for field in fields[11:15])  # utime, stime, cutime, cstime
    # An engine may sit behind a wrapper script.
    with contextlib.suppress(OSError):
        children = (process / "task" / str(pid) / "children").read_text().split()
        ticks += sum(_cpu_ticks(int(child)) for child in children)
    return ticks
