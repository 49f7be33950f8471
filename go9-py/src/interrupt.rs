//! Long calls, which release the GIL and answer Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use go9::{Cancel, Cancelled};
use pyo3::prelude::*;

use crate::errors::Fallible;

/// The longest wait between two looks for Ctrl-C.
pub const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Runs `work` on a thread of its own while this one waits for it, for Ctrl-C or for `cancel`.
///
/// The last two return at once and set the flag that `work` was given. It owns all that it uses,
/// so it may wind down after the caller has gone, and what it leaves half done is never seen.
pub fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    cancel: Option<&Cancel>,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> Fallible<T> {
    interruptibly_watching(py, cancel, work, || Ok(()))
}

/// The same, and calls `watch` on this thread now and then. An error there stops the work too.
pub fn interruptibly_watching<T: Send + 'static>(
    py: Python<'_>,
    cancel: Option<&Cancel>,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
    mut watch: impl FnMut() -> PyResult<()>,
) -> Fallible<T> {
    let mut check = || -> Fallible<()> {
        py.check_signals()?;
        watch()?;
        if cancel.is_some_and(Cancel::is_cancelled) { Err(Cancelled.into()) } else { Ok(()) }
    };
    check()?;
    let stop = Cancel::new();
    // Nothing is sent: the channel closes when the work ends, even by a panic.
    let (running, mut ended) = mpsc::channel::<()>();
    let watched = stop.clone();
    let worker = thread::Builder::new().spawn(move || {
        let _running = running;
        work(&watched)
    });
    let worker = worker.map_err(PyErr::from)?;
    loop {
        let ended = &mut ended;
        if py.detach(move || ended.recv_timeout(LOOK_EVERY)) != Err(RecvTimeoutError::Timeout) {
            return Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        check().inspect_err(|_| stop.cancel())?;
    }
}
