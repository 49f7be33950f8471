//! Versions

use std::ffi::c_char;

/// The version of the interface in this header. It rises with each addition.
pub const GO9_ABI_VERSION: u32 = 3;

/// The version of the library's interface. It has all that this header declares if this is at least
/// `GO9_ABI_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_abi_version() -> u32 {
    GO9_ABI_VERSION
}

/// The library's release, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn go9_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Within one revision, a position gets the same moves and the same count on every machine and from
/// every language.
#[unsafe(no_mangle)]
pub extern "C" fn go9_engine_revision() -> u32 {
    go9::ENGINE_REVISION
}
