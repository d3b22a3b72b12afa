//! A byte for the problem, and then its input.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [problem, input @ ..] = bytes else { return };
    grundy_cli::judge_quietly(usize::from(*problem), input, &grundy_fuzz::context().budget);
});
