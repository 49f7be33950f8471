//! One piece of work for each of many games, on several threads.

use go9::{Cancel, Cancelled};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::errors::Fallible;
use crate::interrupt::interruptibly;

/// `work` for each of `items`, in order. It answers Ctrl-C and `cancel`.
pub fn map<T: Send + Sync + 'static, R: Send + 'static>(
    py: Python<'_>,
    items: Vec<T>,
    threads: usize,
    cancel: Option<&Cancel>,
    work: impl Fn(&T, &Cancel) -> Result<R, Cancelled> + Send + Sync + 'static,
) -> Fallible<Vec<R>> {
    // A pool that outlived the call would hang in a process forked by `multiprocessing`.
    let pool = ThreadPoolBuilder::new().num_threads(threads.min(items.len()).max(1)).build();
    let pool = pool.map_err(|cause| PyOSError::new_err(cause.to_string()))?;
    Ok(interruptibly(py, cancel, move |stop| {
        let one = |item| if stop.is_cancelled() { Err(Cancelled) } else { work(item, stop) };
        pool.install(|| items.par_iter().with_max_len(1).map(one).collect::<Result<_, _>>())
    })??)
}
