//! A checkpoint of 0.6 without its checksum, which is added so that the values get to be used.

#![no_main]

use grundy_fuzz::{summarise, with_file};
use grundy_query::Checkpoint;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_file(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat(), "", |path| {
        summarise(
            "octal:0.6",
            &["0..5000"],
            Some(Checkpoint { path: path.into(), interval: None }),
        );
    });
});
