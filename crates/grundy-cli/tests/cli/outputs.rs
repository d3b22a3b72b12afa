//! Files that the command writes, and users' text within them.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{fails, grundy, output};

#[test]
fn a_full_disk_is_an_error() {
    for arguments in
        ["solve nim 3", "table nim 0..1e5", "check nim 0..3 --value 0", "--help", "man"]
    {
        let ended = grundy(arguments).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ended.status.code(), Some(3), "{arguments}");
        assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write"), "{arguments}");
    }
}

#[test]
fn a_picture_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file.svg", "link.svg"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    let plot = format!("table nim 0..300 --plot {}", link.display());

    // A cap on the size of files fails a write as a full disk does.
    let capped = format!("trap '' XFSZ; ulimit -f 1; exec {} {plot}", env!("CARGO_BIN_EXE_grundy"));
    assert_eq!(Command::new("sh").args(["-c", &capped]).output().unwrap().status.code(), Some(3));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    output(&plot, "");
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().ends_with("</svg>\n"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fails(
        &format!("table nim 0..3 --plot {}/no/a.svg", folder.path().display()),
        "",
        3,
        "cannot write",
    );
}

#[test]
fn names_stay_text_in_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("graph.svg");
    output(&format!("solve graph:- a --plot {}", file.display()), "a </text>&\u{ffff}\n");
    assert!(fs::read_to_string(file).unwrap().contains(">&lt;/text&gt;&amp; </text>"));
}

#[test]
fn names_stay_out_of_the_way_of_code() {
    let folder = tempfile::tempdir().unwrap();
    let rule = folder.path().join("coding:x\u{202e}.py");
    fs::write(&rule, "def moves(xor):\n    if xor: yield xor - 1\n").unwrap();
    let code = output(&format!("pattern {} 0..200 --emit cpp", rule.display()), "");
    assert!(
        code.contains("long long x_1") && !code.contains("coding:") && code.is_ascii(),
        "{code}"
    );
}
