"""Copies the installed module's docstrings into its stub, where editors look for them.

The docstrings are written once, as doc comments in src/. With --check, this fails if the stub's
are out of date.
"""

import ast
import inspect
import subprocess
import sys
import textwrap
from pathlib import Path

from go9 import _go9

STUB = Path(__file__).parent / "python/go9/_go9.pyi"


def is_setter(function: ast.FunctionDef) -> bool:
    return any(ast.unparse(decorator).endswith(".setter") for decorator in function.decorator_list)


def wrapped(text: str, indent: str) -> str:
    width = 100 - len(indent) - len('""""""')
    paragraphs = (textwrap.fill(part, width, break_on_hyphens=False) for part in text.split("\n\n"))
    text = textwrap.indent("\n\n".join(paragraphs), indent).lstrip()
    return f"{text}\n{indent}" if "\n" in text else text


def document(definitions: list[ast.stmt], owner: object, indent: str) -> None:
    for node in definitions:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name.startswith("_"):
            continue
        native = getattr(owner, node.name)
        if isinstance(node, ast.ClassDef):
            document(node.body, native, indent + "    ")
            members = node.body[1:] if ast.get_docstring(node) else node.body
        elif is_setter(node):
            continue
        else:
            members = []
        if text := inspect.getdoc(native):
            node.body = [ast.Expr(ast.Constant(wrapped(text, indent))), *members]


def documented_stub() -> str:
    stub = ast.parse(STUB.read_text(encoding="utf-8"))
    document(stub.body, _go9, "    ")
    text = ast.unparse(stub)
    for job in ["check", "--quiet", "--select", "I", "--fix"], ["format"]:
        ruff = [sys.executable, "-m", "ruff", *job, "--stdin-filename", str(STUB)]
        text = subprocess.check_output(ruff, input=text, encoding="utf-8")
    return text


if __name__ == "__main__":
    text = documented_stub()
    if "--check" not in sys.argv:
        STUB.write_text(text, encoding="utf-8")
    elif text != STUB.read_text(encoding="utf-8"):
        sys.exit(f"{STUB} is out of date: run {sys.argv[0]}")
