//! GIB, NGF and UGF, which reach the same reader from other seeds.
#![cfg_attr(fuzzing, no_main)]

go9_fuzz::target!(go9_fuzz::check_records);
