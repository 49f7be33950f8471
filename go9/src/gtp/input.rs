//! Lines from the controller: bounded in length, and visible while the engine thinks.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::MAX_LINE_BYTES;

/// The bytes of one line, without its end.
pub(super) struct InputLine {
    pub(super) bytes: Vec<u8>,
    /// The line went on past [`MAX_LINE_BYTES`], and the rest was dropped.
    pub(super) cut_off: bool,
}

/// What the controller has done since the command that is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    Nothing,
    /// GoGui's `# interrupt`.
    Interrupt,
    /// Any other line, or the end of the input.
    Input,
}

/// Where commands come from.
pub(super) trait Input {
    /// Waits for the next line, and gives `None` at the end.
    fn next_line(&mut self) -> io::Result<Option<InputLine>>;

    /// Waits for at most `patience`, and leaves the line to [`Input::next_line`].
    fn news(&mut self, patience: Duration) -> News;
}

/// Commands that were all written beforehand, so the next one is always there.
pub(super) struct Script<R> {
    reader: R,
    inside_long_line: bool,
}

impl<R: BufRead> Script<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, inside_long_line: false }
    }
}

impl<R: BufRead> Input for Script<R> {
    fn next_line(&mut self) -> io::Result<Option<InputLine>> {
        // Skipping only now lets the refusal go out before a long line has ended.
        if self.inside_long_line {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let with_line_end = MAX_LINE_BYTES as u64 + 2;
        if self.reader.by_ref().take(with_line_end).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        bytes.pop_if(|byte| *byte == b'\r');
        let cut_off = bytes.len() > MAX_LINE_BYTES;
        self.inside_long_line = cut_off && !ended;
        Ok(Some(InputLine { bytes, cut_off }))
    }

    fn news(&mut self, _patience: Duration) -> News {
        News::Input
    }
}

/// Commands that a thread reads as they come.
pub(super) struct Live {
    lines: Receiver<io::Result<InputLine>>,
    next: Option<io::Result<InputLine>>,
}

impl Live {
    /// How far the thread reads ahead, which bounds the memory that a flood of commands takes.
    const BACKLOG: usize = 64;

    pub(super) fn spawn(reader: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(Self::BACKLOG);
        thread::Builder::new().name("go9 gtp input".into()).spawn(move || {
            let mut script = Script::new(reader);
            while let Some(line) = script.next_line().transpose() {
                let failed = line.is_err();
                if sender.send(line).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self { lines, next: None })
    }
}

impl Input for Live {
    fn next_line(&mut self) -> io::Result<Option<InputLine>> {
        self.next.take().or_else(|| self.lines.recv().ok()).transpose()
    }

    fn news(&mut self, patience: Duration) -> News {
        if self.next.is_none() {
            match self.lines.recv_timeout(patience) {
                Ok(line) => self.next = Some(line),
                Err(RecvTimeoutError::Timeout) => return News::Nothing,
                Err(RecvTimeoutError::Disconnected) => return News::Input,
            }
        }
        match &self.next {
            Some(Ok(line)) if line.bytes.trim_ascii() == b"# interrupt" => News::Interrupt,
            _ => News::Input,
        }
    }
}
