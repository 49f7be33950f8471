//! The Go engine to embed.
