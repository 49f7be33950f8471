//! Sharing between threads without waiting for one. A forked process has only the thread that forked
//! it, so whatever another was holding at that moment stays held for ever.

use std::sync::{Mutex, MutexGuard};

/// A lock is held for a lookup, which is over long before so many turns have been given up.
const TRIES: usize = 200;

/// The lock, unless it stays taken. It must guard only what the caller can do without.
pub(crate) fn lock_briefly<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    (0..TRIES).find_map(|_| mutex.try_lock().inspect_err(|_| std::thread::yield_now()).ok())
}
