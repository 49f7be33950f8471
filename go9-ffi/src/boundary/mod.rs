//! What every entry point shares: stopping panics, and checking what C hands over.
//!
//! A pointer to one value is declared as an `Option` of a reference, which makes its NULL check
//! impossible to forget. Arrays, text and size-prefixed structs are raw pointers, read and written
//! only through this module. What hundreds of entry points share is never inlined, to keep the
//! library small.

mod fault;
mod memory;
mod streams;
mod structs;

use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use fault::Fault;
pub(crate) use memory::{Buffer, array, fixed_text, optional_text, text, texts};
pub(crate) use streams::{Callback, Queue};
pub(crate) use structs::{Versioned, fill, options, size, versioned};

use crate::status::{GO9_ERR_NULL, GO9_ERR_PANIC, GO9_OK, go9_error, go9_status};

pub(crate) type Result<T = ()> = std::result::Result<T, Fault>;

fn catch(body: impl FnOnce() -> Result) -> Result {
    // The header tells the caller to give up the handles that a panic may have left half changed.
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| Err(GO9_ERR_PANIC.into()))
}

/// Runs the body of an entry point.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> go9_status {
    status_of(catch(body))
}

#[inline(never)]
fn status_of(outcome: Result) -> go9_status {
    outcome.map_or_else(|fault| fault.status, |()| GO9_OK)
}

/// Runs the body of an entry point that explains its failures.
///
/// # Safety
/// `error` is NULL or a size-prefixed struct.
pub(crate) unsafe fn explain(error: *mut go9_error, body: impl FnOnce() -> Result) -> go9_status {
    guard(|| {
        if error.is_null() {
            return body();
        }
        // SAFETY: the caller's promise.
        unsafe { size(error) }?;
        // SAFETY: the caller's promise.
        catch(body).or_else(|fault| unsafe { report(fault, error) })
    })
}

/// # Safety
/// `error` is a size-prefixed struct.
#[inline(never)]
unsafe fn report(fault: Fault, error: *mut go9_error) -> Result {
    // SAFETY: the caller's promise.
    unsafe { fill(error, fault.details()) }.and(Err(fault))
}

/// The value behind a pointer that must not be NULL.
pub(crate) fn given<T>(pointer: Option<T>) -> Result<T> {
    pointer.ok_or(GO9_ERR_NULL.into())
}

/// Checks an output, and only then works out its value.
pub(crate) fn put<T>(
    output: Option<&mut MaybeUninit<T>>,
    value: impl FnOnce() -> Result<T>,
) -> Result {
    given(output)?.write(value()?);
    Ok(())
}

/// Like [`put`], for a new handle.
pub(crate) fn put_new<T>(
    output: Option<&mut MaybeUninit<*mut T>>,
    value: impl FnOnce() -> Result<T>,
) -> Result {
    put(output, || Ok(Box::into_raw(Box::new(value()?))))
}

/// The whole of an entry point that reads one value from a handle.
pub(crate) fn get<H, T>(
    handle: Option<&H>,
    output: Option<&mut MaybeUninit<T>>,
    read: impl FnOnce(&H) -> Result<T>,
) -> go9_status {
    guard(|| put(output, || read(given(handle)?)))
}

/// Like [`get`], for a new handle.
pub(crate) fn get_new<H, T>(
    handle: Option<&H>,
    output: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce(&H) -> Result<T>,
) -> go9_status {
    guard(|| put_new(output, || make(given(handle)?)))
}

/// Writes two outputs or neither. They are raw because C may well pass one address for both.
///
/// # Safety
/// Each pointer is NULL or writable.
pub(crate) unsafe fn put_pair<T>(outputs: [*mut T; 2], values: [T; 2]) -> Result {
    if outputs.iter().any(|output| output.is_null()) {
        return Err(GO9_ERR_NULL.into());
    }
    for (output, value) in outputs.into_iter().zip(values) {
        // SAFETY: the caller's promise.
        unsafe { output.write(value) };
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("a bug")), GO9_ERR_PANIC);
        let mut error = Fault::from(GO9_OK).details();
        error.struct_size = size_of::<go9_error>() as u32;
        // SAFETY: `error` is a whole struct.
        assert_eq!(unsafe { explain(&mut error, || panic!("a bug")) }, GO9_ERR_PANIC);
        assert_eq!(error.status, GO9_ERR_PANIC);
    }
}
