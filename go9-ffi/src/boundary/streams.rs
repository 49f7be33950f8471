//! Streams of bytes from C and to C.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// Bytes that any thread sends, and that one reader waits for.
#[derive(Clone, Default)]
pub(crate) struct Queue(Arc<(Mutex<State>, Condvar)>);

#[derive(Default)]
struct State {
    bytes: VecDeque<u8>,
    is_closed: bool,
    readers: usize,
}

pub(crate) struct Reader(Queue);

impl Queue {
    /// Tells whether the queue was open.
    pub(crate) fn send(&self, bytes: &[u8]) -> bool {
        let mut state = self.change();
        if !state.is_closed {
            state.bytes.extend(bytes);
        }
        !state.is_closed
    }

    pub(crate) fn close(&self) {
        self.change().is_closed = true;
    }

    /// Gives `work` a reader, and afterwards closes the queue and waits until the reader is dropped,
    /// so that no thread is left waiting in it.
    pub(crate) fn lend<T>(&self, work: impl FnOnce(Reader) -> T) -> T {
        self.change().readers += 1;
        let outcome = work(Reader(self.clone()));
        self.close();
        self.change().bytes.clear();
        drop(self.wait_while(|state| state.readers > 0));
        outcome
    }

    /// Those who wait look again once the guard is dropped.
    fn change(&self) -> MutexGuard<'_, State> {
        let (state, changed) = &*self.0;
        let state = state.lock().unwrap_or_else(PoisonError::into_inner);
        changed.notify_all();
        state
    }

    fn wait_while(&self, condition: fn(&mut State) -> bool) -> MutexGuard<'_, State> {
        let (state, changed) = &*self.0;
        let state = state.lock().unwrap_or_else(PoisonError::into_inner);
        changed.wait_while(state, condition).unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.wait_while(|state| state.bytes.is_empty() && !state.is_closed).bytes.read(buffer)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.change().readers -= 1;
    }
}

/// Hands each write to a function.
pub(crate) struct Callback<F: FnMut(&[u8])>(pub(crate) F);

impl<F: FnMut(&[u8])> Write for Callback<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.0)(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
