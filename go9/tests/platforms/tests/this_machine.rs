//! `.ci/platforms` runs the same program on other platforms.

use std::process::Command;

use go9::Simd;

#[test]
fn every_instruction_set_gives_the_golden_answers() {
    for simd in Simd::available() {
        let mut golden = Command::new(env!("CARGO_BIN_EXE_golden"));
        assert!(golden.env("GO9_SIMD", simd.name()).status().unwrap().success(), "{simd}");
    }
}
