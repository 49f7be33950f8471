//! The ways to hand over an SGF file.

use std::path::PathBuf;

use go9::sgf::{self, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

use crate::errors::{Failure, Fallible, file_error, sgf_error};
use crate::values::{FromPython, Object, imported, wrong_type};

pub enum Source {
    /// Already decoded. It is never taken for a path, so that a user's text cannot name a file.
    Text(String),
    Bytes(Vec<u8>),
}

impl Source {
    pub fn trees(&self, reader: &sgf::Reader) -> sgf::Trees<'_> {
        match self {
            Self::Text(text) => reader.trees_in_text(text),
            Self::Bytes(bytes) => reader.trees(bytes),
        }
    }

    pub fn first_tree(&self, reader: &sgf::Reader) -> Fallible<sgf::Tree> {
        let first = self.trees(reader).next().expect("a file yields a tree or an error");
        first.map_err(|error| self.explain(&error))
    }

    pub fn explain(&self, error: &sgf::Error) -> Failure {
        let may_be_path = matches!(self, Self::Text(_)) && error.kind() == ErrorKind::NoGame;
        sgf_error(error, if may_be_path { " (to read a file, pass a pathlib.Path)" } else { "" })
    }

    fn from_content(content: &Object<'_>) -> Fallible<Self> {
        if let Ok(text) = content.cast::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into_owned()));
        }
        if let Ok(bytes) = content.cast::<PyBytes>() {
            return Ok(Self::Bytes(bytes.as_bytes().to_vec()));
        }
        if content.is_instance_of::<PyByteArray>() || content.is_instance_of::<PyMemoryView>() {
            return Ok(Self::Bytes(PyByteArray::from(content)?.to_vec()));
        }
        Err(wrong_type(content, "SGF as str or bytes, a pathlib.Path or an open file"))
    }
}

impl FromPython for Source {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        if object.is_instance(imported!(object.py(), "os", "PathLike")?)? {
            let path: PathBuf = object.extract()?;
            let bytes = object.py().detach(|| sgf::read_file(&path));
            bytes.map(Self::Bytes).map_err(|error| {
                match error.get_ref().and_then(|cause| cause.downcast_ref()) {
                    Some(too_large) => sgf_error(too_large, ""),
                    None => file_error(error, &path),
                }
            })
        } else if object.hasattr("read")? {
            Self::from_content(&read_to_end(object)?)
        } else {
            Self::from_content(object)
        }
    }
}

/// Reads in pieces, since a pipe may give less than is asked for. It stops past the largest file
/// that the library takes, which the library then refuses.
fn read_to_end<'py>(file: &Object<'py>) -> PyResult<Object<'py>> {
    let (mut pieces, mut length) = (Vec::new(), 0);
    let nothing = file.call_method1("read", (0,))?;
    while length <= sgf::MAX_FILE_BYTES {
        let piece = file.call_method1("read", (1 << 20,))?;
        if piece.is_empty()? {
            break;
        }
        length += piece.len()?;
        pieces.push(piece);
    }
    nothing.call_method1("join", (pieces,))
}
