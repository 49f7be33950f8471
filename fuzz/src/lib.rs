//! What the fuzz targets share. `fuzz/run` runs them.

mod records;

pub use records::check_records;

/// Checks that a message cannot steer a terminal.
pub fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Makes a program of a function that checks one input. Under `cargo fuzz` that is a fuzzer.
/// Otherwise it checks the files named as its arguments, which replays a find.
#[macro_export]
macro_rules! target {
    ($check:path) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|input: &[u8]| $check(input));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            for path in std::env::args_os().skip(1) {
                $check(&std::fs::read(path)?);
            }
            Ok(())
        }
    };
}
