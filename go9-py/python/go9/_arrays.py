"""NumPy for the native module, which imports this only when an array is first asked for."""

try:
    import numpy as np
    from numpy import ndarray
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError:
    raise ModuleNotFoundError("go9's arrays need NumPy: pip install numpy") from None

__all__ = ["flags", "integer_bytes", "ndarray"]


def _one_each(values: ArrayLike, length: int, kinds: str, what: str) -> NDArray[np.generic]:
    array = np.asarray(values)
    if array.shape != (length,):
        raise ValueError(f"expected {length} {what}, one for each game, not shape {array.shape}")
    if array.dtype.kind not in kinds:
        raise TypeError(f"expected {what}, not {array.dtype}")
    return array


def integer_bytes(values: ArrayLike, length: int) -> bytes:
    return _one_each(values, length, "iu", "integers").astype(np.int64, copy=False).tobytes()


def flags(values: ArrayLike, length: int) -> list[bool]:
    return [bool(flag) for flag in _one_each(values, length, "b", "bools")]
