//! The command's own readers, for the targets in `fuzz/`.

use super::archive::{self, Member};

/// Unpacks `bytes` as an input file.
pub fn archive(bytes: &[u8]) {
    let mut members = 0;
    let unpacked =
        archive::unpack(Ok(bytes.to_vec()), &mut |Member { span: (from, to), .. }| {
            assert!(0.0 <= from && from <= to && to <= 1.0);
            members += 1;
            Ok(())
        });
    assert!(unpacked.is_ok() && members > 0, "every input gives a file or an error");
}

/// Reads `line` as a query, and sets up each of its turns.
pub fn query(line: &[u8]) {
    super::analysis::set_up(line);
}
