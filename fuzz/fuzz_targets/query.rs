//! Any line is read as a query of `go9 analysis` or refused.
#![cfg_attr(fuzzing, no_main)]

go9_fuzz::target!(go9::cli::fuzzing::query);
