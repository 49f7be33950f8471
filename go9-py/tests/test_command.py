import json
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

GO9 = Path(sysconfig.get_path("scripts"), "go9")


def test_the_wheel_installs_the_command():
    output = subprocess.check_output([GO9, "daily", "2027-01-01", "--json"])
    assert json.loads(output) == {"date": "2027-01-01", "black": "G6", "white": "E2"}


def test_failures_have_their_exit_status(tmp_path):
    for arguments, status in (["score", tmp_path / "missing.sgf"], 1), (["--nonsense"], 2):
        run = subprocess.run([sys.executable, "-m", "go9", *arguments], capture_output=True)
        assert run.returncode == status and b"Traceback" not in run.stderr


def test_ctrl_c_ends_the_command():
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([GO9, "gtp"], preexec_fn=as_in_a_terminal, **pipes) as engine:
        engine.stdin.write("protocol_version\n")
        assert engine.stdout.readline() == "= 2\n"
        engine.send_signal(signal.SIGINT)
        assert engine.wait(timeout=60) == -signal.SIGINT
