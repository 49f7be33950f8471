"""The Go Text Protocol, spoken in this process. For a controller, run `go9 gtp`."""

from ._go9 import Engine

__all__ = ["Engine"]
