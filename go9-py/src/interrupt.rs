//! Long calls, which release the GIL and answer Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use go9::{Cancel, Cancelled};
use pyo3::prelude::*;

use crate::errors::Fallible;

/// The longest wait between two looks for Ctrl-C.
pub const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Runs `work` on this thread, without the GIL. Ctrl-C and `cancel` set the flag that it is given.
///
/// It suits work that looks at the flag often, as a search does, and may be too short to repay a
/// thread. The work must change only copies, since it may end and Ctrl-C still be raised.
pub fn on_this_thread<T: Send>(
    py: Python<'_>,
    cancel: Option<&Cancel>,
    work: impl FnOnce(&Cancel) -> T + Send,
) -> Fallible<T> {
    struct Watch {
        looked: Instant,
        raised: Option<PyErr>,
    }
    if cancel.is_some_and(Cancel::is_cancelled) {
        return Err(Cancelled.into());
    }
    let watch = Arc::new(Mutex::new(Watch { looked: Instant::now(), raised: None }));
    let (shared, cancel) = (Arc::clone(&watch), cancel.cloned());
    let stop = Cancel::when(move || {
        let mut watch = shared.lock().unwrap_or_else(PoisonError::into_inner);
        if watch.looked.elapsed() >= LOOK_EVERY {
            let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            *watch = Watch { looked: Instant::now(), raised };
        }
        watch.raised.is_some() || cancel.as_ref().is_some_and(Cancel::is_cancelled)
    });
    let result = py.detach(|| work(&stop));
    let raised = watch.lock().unwrap_or_else(PoisonError::into_inner).raised.take();
    raised.map_or_else(|| py.check_signals(), Err)?;
    Ok(result)
}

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
