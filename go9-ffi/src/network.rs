//! Other networks

use std::ffi::c_void;
use std::mem::MaybeUninit;

use go9::Network;

use crate::boundary::{array, explain, get, put_new};
use crate::status::{go9_error, go9_status};

/// A network for a computer to search with, in place of the embedded one. Free it with
/// `go9_network_free`; computers that were given it keep it. It never changes, so any number of
/// threads may use it.
pub struct go9_network(pub(crate) Network);

/// Reads the bytes of a network file. Fails with `GO9_ERR_NETWORK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_network_from_bytes(
    bytes: *const c_void,
    length: usize,
    network: Option<&mut MaybeUninit<*mut go9_network>>,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for arrays and structs.
    unsafe {
        explain(error, || {
            put_new(network, || Ok(go9_network(Network::from_bytes(array(bytes.cast(), length)?)?)))
        })
    }
}

/// Frees the network.
#[unsafe(no_mangle)]
pub extern "C" fn go9_network_free(network: Option<Box<go9_network>>) {
    drop(network);
}

/// The CRC-32 in the network's file, which tells networks apart.
#[unsafe(no_mangle)]
pub extern "C" fn go9_network_checksum(
    network: Option<&go9_network>,
    checksum: Option<&mut MaybeUninit<u32>>,
) -> go9_status {
    get(network, checksum, |network| Ok(network.0.checksum()))
}
