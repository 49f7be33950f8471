"""NumPy for the native module, which imports this only when an array is first asked for."""

try:
    import numpy as np
    from numpy import ndarray
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError:
    raise ModuleNotFoundError("go9's arrays need NumPy: pip install numpy") from None

__all__ = ["flag_bytes", "integer_bytes", "ndarray", "place_bytes"]


def _one_each(values: ArrayLike, length: int, kinds: str, what: str) -> NDArray[np.generic]:
    array = np.asarray(values)
    if array.shape != (length,):
        raise ValueError(f"expected {length} {what}, one for each game, not shape {array.shape}")
    if array.dtype.kind not in kinds:
        raise TypeError(f"expected {what}, not {array.dtype}")
    return array


def integer_bytes(values: ArrayLike, length: int) -> bytes:
    return _one_each(values, length, "iu", "integers").astype(np.int64, copy=False).tobytes()


def flag_bytes(values: ArrayLike, length: int) -> bytes:
    return _one_each(values, length, "b", "bools").tobytes()


def place_bytes(values: ArrayLike, length: int) -> bytes:
    array = np.asarray(values)
    if array.ndim != 1:
        raise ValueError(f"expected a row of indices, not shape {array.shape}")
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"expected integers, not {array.dtype}")
    if (outside := array[(array < -length) | (array >= length)]).size:
        raise IndexError(f"a batch of {length} has no game {outside[0]}")
    return (array.astype(np.int64) % length).tobytes()
