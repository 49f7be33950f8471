//! The Go engine to embed.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
