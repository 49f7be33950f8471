//! Any bytes are unpacked or refused.
#![cfg_attr(fuzzing, no_main)]

go9_fuzz::target!(go9::cli::fuzzing::archive);
