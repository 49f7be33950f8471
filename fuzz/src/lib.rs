//! What the fuzz targets share. `fuzz/run` runs them.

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
