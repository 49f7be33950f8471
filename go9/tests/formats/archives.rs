//! Records inside archives.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};

use crate::score;

const FILES: [(&str, &str); 4] = [
    ("club/b.sgf", "(;SZ[2]KM[1])(;SZ[3]KM[1])"),
    ("club/notes.txt", "Tuesdays"),
    ("__MACOSX/club/._b.sgf", "\0\x05"),
    ("a.SGF", "(;SZ[4]KM[1])"),
];

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn tar(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        archive.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap()
}

#[test]
fn the_records_of_an_archive_are_read_in_its_order() {
    for archive in [zip(&FILES), tar(&FILES), gzip(&tar(&FILES))] {
        let ran = score(".", "--json", archive);
        let found = ran.rows().into_iter().map(|row| format!("{} {}", row["file"], row["size"][0]));
        let expected = [r#""-/club/b.sgf" 2"#, r#""-/club/b.sgf" 3"#, r#""-/a.SGF" 4"#];
        assert_eq!(
            (found.collect::<Vec<_>>(), ran.status),
            (expected.map(String::from).into(), Some(0))
        );
    }
}

#[test]
fn a_folder_yields_its_gzipped_records() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.sgf.gz"), gzip(FILES[3].1.as_bytes())).unwrap();
    std::fs::write(folder.path().join("log.gz"), gzip(b"Tuesdays")).unwrap();
    let ran = score(&folder, "--json .", "");
    assert_eq!((ran.rows().len(), ran.status), (1, Some(0)), "{ran:?}");
}

#[test]
fn a_bad_member_is_named_and_the_rest_go_on() {
    let ran = score(".", "--json", zip(&[("bad.sgf", "(;SZ[99])"), FILES[3]]));
    assert!(ran.errors.contains("-/bad.sgf: line 1") && ran.status == Some(1), "{ran:?}");
    assert_eq!(ran.rows().len(), 1);
}

#[test]
fn a_broken_empty_or_endless_archive_is_refused() {
    let cut = |bytes: Vec<u8>, length: usize| bytes[..length].to_vec();
    let cases = [
        (cut(zip(&FILES), 100), "cannot be unpacked"),
        (cut(gzip(&tar(&FILES)), 60), "cannot be unpacked"),
        (cut(tar(&FILES), 520), "cut off"),
        (zip(&FILES[1..3]), "holds no .sgf"),
        (gzip(&[b' '; 1 << 20]).repeat(257), "limit of 256 MiB"),
    ];
    for (archive, cause) in cases {
        let ran = score(".", "", archive);
        assert!(ran.status == Some(1) && ran.errors.contains(cause), "{ran:?}");
    }
}
