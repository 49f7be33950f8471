"""The clickable board, in Jupyter Notebook under Chromium ($CHROMIUM, or the one on the PATH)."""

import json
import os
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

import go9
from go9.notebook import SessionWidget

CELLS = [
    "import go9, go9.notebook\n"
    "session = go9.Session('easy', size=5)\n"
    "go9.notebook.SessionWidget(session)",
    "print('first:', session.events()[0].action, 'undos:', session.undos, session.result)",
]


@pytest.fixture
def notebook_url(tmp_path):
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "play.ipynb")
    folders = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(tmp_path / "jupyter"))
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
    ]
    offline = ["--LabApp.extension_manager=readonly", "--log-level=ERROR"]
    command = [sys.executable, "-m", "notebook", *options, *offline]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders) as server:
        try:
            info = wait_for_info(server, tmp_path / f"jupyter/runtime/jpserver-{server.pid}.json")
            yield f"{info['url']}notebooks/play.ipynb?token={info['token']}"
        finally:
            server.terminate()


def wait_for_info(server, path):
    for _ in range(1200):
        assert server.poll() is None, "Jupyter did not start"
        try:
            return json.loads(path.read_text())
        except (FileNotFoundError, json.JSONDecodeError):
            time.sleep(0.1)
    raise TimeoutError("Jupyter did not start")


@pytest.fixture
def page(notebook_url):
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 900, "height": 800})
        page.set_default_timeout(120_000)
        page.goto(notebook_url)
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status == 'idle'")
        yield page
        browser.close()


def run_cell(page, index):
    page.locator(".jp-CodeCell .cm-content").nth(index).click()
    page.keyboard.press("Control+Enter")


def test_a_session_is_played_by_clicking(page):
    run_cell(page, 0)
    widget = page.locator(".go9-session")
    status, stones = widget.get_by_role("status"), widget.locator("circle.stone")

    def button(name):
        return widget.get_by_role("button", name=name, exact=True)

    expect(status).to_have_text("You are Black. Your move.")
    expect(button("Undo")).to_be_disabled()
    widget.locator("[data-point=C3]").click()
    expect(status).to_contain_text("The computer played")
    expect(stones).to_have_count(2)
    widget.locator("[data-point=C3]").click()
    expect(status).to_contain_text("the point is occupied")
    button("Undo").click()
    expect(stones).to_have_count(0)

    # The same moves get the same answers, so a twin tells what each click should lead to.
    twin = go9.Session("easy", size=5)
    while not twin.is_over:
        button("Pass").click()
        answer = twin.play("pass")
        expect(status).to_contain_text(twin.result or f"played {answer}")
    expect(widget.locator("svg")).to_contain_text(twin.result)
    button("Play on").click()
    button("Resign").click()
    button("Really resign?").click()
    expect(status).to_have_text("You lose: W+R. You score 0.")
    run_cell(page, 1)
    expect(page.get_by_text("first: C3 undos: 1 W+R")).to_be_visible()


def test_a_click_on_an_older_board_is_dropped():
    widget = SessionWidget(go9.Session("easy"))
    for point in "C3", "A1":
        widget._handle_custom_msg({"action": point, "events": 0}, [])
    assert widget.session.game.move_count == 2
