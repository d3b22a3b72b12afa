//! The examples in the manual print what it says they print.

#[test]
fn the_manual_is_true() {
    // They name files from the root. No other test shares this process.
    std::env::set_current_dir("../..").unwrap();
    trycmd::TestCases::new().case("README*.md").case("docs/*.md");
}
