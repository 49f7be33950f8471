"""Holds the package to data/public-api.txt. Run this file as a script to add new names to it."""

import ast
import dataclasses
import enum
import importlib
import inspect
from pathlib import Path

import pytest

LISTING = Path(__file__).parent / "data/public-api.txt"
MODULES = ["go9", "go9.gtp", "go9.gymnasium", "go9.notebook", "go9.pettingzoo", "go9.sgf"]
PROTOCOLS = ["add", "contains", "delitem", "getitem", "iter", "len", "next", "setitem"]


def signature(function):
    """Without annotations or `self`, as in `(move, *, cancel=None)`."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(bare))


def members(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("go9")]
    for base in cls.__mro__[1:-1]:
        if base.__name__[0] != "_" and base.__module__ in ("go9", "builtins"):
            yield f"{path} is {base.__name__}", ""
    can_be_made = any("__new__" in vars(base) or "__init__" in vars(base) for base in ours)
    if can_be_made and not issubclass(cls, enum.Enum):
        yield f"{path}.__new__", signature(cls)
    if cls.__hash__ not in (None, object.__hash__):
        yield f"{path} is hashable", ""
    if dataclasses.is_dataclass(cls):
        yield from ((f"{path}.{field.name}", "") for field in dataclasses.fields(cls))
    for name in {name for base in ours for name in vars(base)}:
        if name == "_repr_svg_" or (name.strip("_") in PROTOCOLS and name.startswith("__")):
            yield f"{path}.{name}", ""
        elif not name.startswith("_"):
            member = getattr(cls, name)
            yield f"{path}.{name}", signature(member) if inspect.isroutine(member) else ""


def present_api():
    api = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            path, thing = f"{module.__name__}.{name}", getattr(module, name)
            api[path] = signature(thing) if inspect.isroutine(thing) else ""
            api.update(members(path, thing) if inspect.isclass(thing) else [])
    return api


def listed_api():
    lines = (line.partition("(") for line in LISTING.read_text().splitlines())
    return {name: bracket + rest for name, bracket, rest in lines}


def parameters(text):
    """Each name with its place (None if only a keyword) and its default (None if required)."""
    found = ast.parse(f"def f{text}: ...").body[0].args
    placed = found.posonlyargs + found.args
    defaults = [None] * (len(placed) - len(found.defaults)) + found.defaults + found.kw_defaults
    places = [*range(len(placed)), *[None] * len(found.kwonlyargs)]
    triples = zip(placed + found.kwonlyargs, places, defaults, strict=True)
    named = {arg.arg: (place, default and ast.unparse(default)) for arg, place, default in triples}
    return named | ({"**": (None, "{}")} if found.kwarg else {})


def is_compatible(old, new):
    """Whether every call that the old signature took means the same under the new."""
    if not old or not new:
        return old == new
    if "/" in new and "/" not in old:
        return False
    old, new = parameters(old), parameters(new)
    for name, (place, default) in old.items():
        if (
            name not in new
            or place not in (None, new[name][0])
            or default not in (None, new[name][1])
        ):
            return False
    return all(default is not None for name, (_, default) in new.items() if name not in old)


def broken(listed, present):
    return [
        f"{name}{old} is now {present.get(name, 'gone') or 'an attribute'}"
        for name, old in listed.items()
        if name not in present or not is_compatible(old, present[name])
    ]


def test_nothing_public_has_gone_or_changed():
    assert broken(listed_api(), present_api()) == []


def test_everything_public_is_listed():
    assert present_api() == listed_api(), f"run `python {__file__}`"


@pytest.mark.parametrize(
    "new, compatible",
    [
        ("(a, b=1, *, c=2, d=3)", True),
        ("(a=0, b=1, c=2)", True),
        ("(a, b=1, *, c=2, d)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, z=0, b=1, *, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b, *, c=2)", False),
        ("(z, b=1, *, c=2)", False),
        ("(a, /, b=1, *, c=2)", False),
        ("", False),
    ],
)
def test_what_counts_as_a_change(new, compatible):
    assert is_compatible("(a, b=1, *, c=2)", new) == compatible


if __name__ == "__main__":
    api = present_api()
    assert not (breaks := broken(listed_api(), api)), breaks
    LISTING.write_text("".join(f"{name}{api[name]}\n" for name in sorted(api)))
