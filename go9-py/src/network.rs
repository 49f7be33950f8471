//! `go9.Network`.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyType};

use crate::errors::{Fallible, file_error, network_error};
use crate::pickle::{self, Reduced};

/// A network for a `Computer` to search with, in place of the embedded one, read from `path`.
///
/// The count always uses the embedded network. A file that is not a go9 network raises
/// `NetworkError`.
#[pyclass(module = "go9", frozen, eq, hash)]
#[derive(Clone)]
pub struct Network {
    pub network: go9::Network,
    /// For pickles.
    file: Arc<[u8]>,
}

impl Network {
    fn read(file: &[u8]) -> Result<Self, go9::NetworkError> {
        Ok(Self { network: go9::Network::from_bytes(file)?, file: file.into() })
    }
}

#[pymethods]
impl Network {
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> Fallible<Self> {
        let file =
            py.detach(|| go9::cli::read_network_file(&path)).map_err(|e| file_error(e, &path))?;
        py.detach(|| Self::read(&file)).map_err(|error| network_error(&error, Some(&path)))
    }

    /// Reads the contents of a network file.
    #[classmethod]
    fn from_bytes(class: &Bound<'_, PyType>, data: PyBackedBytes) -> Fallible<Self> {
        class.py().detach(|| Self::read(&data)).map_err(|error| network_error(&error, None))
    }

    /// The CRC-32 in its file, which tells networks apart.
    #[getter]
    fn checksum(&self) -> u32 {
        self.network.checksum()
    }

    pub fn __repr__(&self) -> String {
        format!("<Network {:08x}>", self.checksum())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, Bound<'py, PyBytes>> {
        pickle::reduce(slf, "from_bytes", PyBytes::new(slf.py(), &slf.get().file))
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.network == other.network
    }
}

impl Eq for Network {}

impl std::hash::Hash for Network {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.network.hash(state);
    }
}
