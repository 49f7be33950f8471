//! Text and arrays in the caller's memory.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use super::{Result, given};
use crate::status::{GO9_ERR_BUFFER_TOO_SMALL, GO9_ERR_NULL, GO9_ERR_RANGE};

/// # Safety
/// `pointer` is NULL or text that ends in a NUL and outlives the call.
#[inline(never)]
pub(crate) unsafe fn optional_text<'a>(pointer: *const c_char) -> Result<Option<&'a str>> {
    // SAFETY: the caller's promise.
    let text = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) });
    Ok(text.map(CStr::to_str).transpose()?)
}

/// # Safety
/// As for [`optional_text`].
pub(crate) unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller's promise.
    given(unsafe { optional_text(pointer) }?)
}

/// An empty array may be NULL.
///
/// # Safety
/// `pointer` is NULL or has `length` elements that outlive the call.
pub(crate) unsafe fn array<'a, T>(pointer: *const T, length: usize) -> Result<&'a [T]> {
    match length {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(GO9_ERR_NULL.into()),
        // Most likely a negative number, as from a failed `read` or `ftell`.
        _ if length > isize::MAX as usize / size_of::<T>() => Err(GO9_ERR_RANGE.into()),
        // SAFETY: the caller's promise, and the checks above.
        _ => Ok(unsafe { slice::from_raw_parts(pointer, length) }),
    }
}

/// # Safety
/// As for [`array`], and each element is as for [`optional_text`].
pub(crate) unsafe fn texts<'a>(
    pointer: *const *const c_char,
    length: usize,
) -> Result<Vec<&'a str>> {
    // SAFETY: the caller's promise.
    unsafe { array(pointer, length)?.iter().map(|&element| text(element)).collect() }
}

/// As much of `text` as fits before a NUL, in whole characters.
pub(crate) fn fixed_text<const N: usize>(text: &str) -> [c_char; N] {
    let kept = &text.as_bytes()[..text.floor_char_boundary(N - 1)];
    std::array::from_fn(|index| kept.get(index).map_or(0, |&byte| byte as c_char))
}

/// Where text or a list goes.
pub(crate) struct Buffer<T> {
    start: *mut T,
    capacity: usize,
    length: *mut usize,
}

impl<T: Copy> Buffer<T> {
    /// # Safety
    /// `start` is NULL or has room for `capacity` elements, and `length` is NULL or writable.
    pub(crate) unsafe fn new(start: *mut T, capacity: usize, length: *mut usize) -> Self {
        Self { start, capacity, length }
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item = T>) -> Result {
        let items: Vec<T> = items.into_iter().collect();
        self.write(&items, items.len())
    }

    #[inline(never)]
    fn write(self, items: &[T], length: usize) -> Result {
        if self.start.is_null() && self.capacity > 0 {
            return Err(GO9_ERR_NULL.into());
        }
        if !self.length.is_null() {
            // SAFETY: promised to `new`.
            unsafe { self.length.write(length) };
        }
        if items.len() > self.capacity {
            return Err(GO9_ERR_BUFFER_TOO_SMALL.into());
        }
        // SAFETY: the room was promised to `new`, and `start` is NULL only if nothing is copied.
        unsafe { ptr::copy_nonoverlapping(items.as_ptr(), self.start, items.len()) };
        Ok(())
    }
}

impl Buffer<c_char> {
    #[inline(never)]
    pub(crate) fn text(self, text: &str) -> Result {
        let bytes: Vec<_> = text.bytes().chain([0]).map(|byte| byte as c_char).collect();
        self.write(&bytes, text.len())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn fixed_text_is_cut_between_characters() {
        assert_eq!(super::fixed_text::<4>("abé").map(|c| c.to_ne_bytes()[0]), *b"ab\0\0");
    }
}
