//! Long runs that are saved, killed and resumed.

use std::path::Path;
use std::time::Duration;

use crate::{ask, fails, grundy, run};

const ENDLESS: &str = "table octal:0.6 0..4e9 --summary --threads 1";

/// How many values the checkpoint says that it holds.
fn saved(path: &Path) -> u64 {
    std::fs::read(path).map_or(0, |bytes| u64::from_le_bytes(bytes[20..28].try_into().unwrap()))
}

fn wait_until_past(path: &Path, count: u64) {
    for _ in 0..60_000 {
        if saved(path) > count {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("nothing was saved");
}

/// A run that goes past the checkpoint resumes from it, and ends as a fresh one does.
fn assert_resumes(path: &Path) {
    let table = format!("table octal:0.6 0..{} --summary", saved(path) + 5000);
    let resumed = run(&format!("{table} --json --checkpoint {}", path.display()), "");
    assert!(resumed.err.contains("resuming"), "{}", resumed.err);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&resumed.out).unwrap(), ask(&table));
}

#[test]
fn a_kill_at_any_moment_loses_only_the_work_since_the_last_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let mut random = fastrand::Rng::with_seed(17);
    for _ in 0..12 {
        let before = saved(&path);
        let mut child =
            grundy(&format!("{ENDLESS} --checkpoint {} --checkpoint-interval 0", path.display()))
                .spawn()
                .unwrap();
        wait_until_past(&path, before);
        std::thread::sleep(Duration::from_micros(random.u64(..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(saved(&path) > before);
    }
    assert_resumes(&path);
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_before_it_ends_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let child =
        grundy(&format!("{ENDLESS} --checkpoint {} --checkpoint-interval 1000", path.display()))
            .spawn()
            .unwrap();
    while !path.exists() {
        std::thread::sleep(Duration::from_millis(1));
    }
    std::thread::sleep(Duration::from_millis(200));
    crate::interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
    assert_resumes(&path);
}

#[test]
fn a_timeout_saves_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    fails(
        &format!("{ENDLESS} --checkpoint {} --timeout 0.2", path.display()),
        "",
        3,
        "values so far",
    );
    assert_resumes(&path);
}

#[test]
fn a_shorter_run_keeps_all_that_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    ask(&format!("table kayles 0..9000 --no-period --summary --checkpoint {}", path.display()));
    let whole = std::fs::read(&path).unwrap();
    assert_eq!(
        ask(&format!("table octal:0.77 0..50 --checkpoint {}", path.display())),
        ask("table kayles 0..50")
    );
    assert_eq!(
        ask(&format!("pattern kayles --checkpoint {}", path.display())),
        ask("pattern kayles")
    );
    assert_eq!(std::fs::read(&path).unwrap(), whole);
}

#[test]
fn a_damaged_file_or_another_games_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let table =
        |game: &str| format!("table {game} 0..3000 --summary --checkpoint {}", path.display());
    ask(&table("octal:0.6"));
    let whole = std::fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[1000] ^= 1;
    let cases = [
        (&whole[..], "octal:0.06", "another game"),
        (&flipped, "octal:0.6", "checksum"),
        (&whole[..2000], "octal:0.6", "ends too soon"),
        (b"a user's own notes\n", "octal:0.6", "not a checkpoint"),
        (&whole, "nim", "--checkpoint is for"),
    ];
    for (bytes, game, cause) in cases {
        std::fs::write(&path, bytes).unwrap();
        fails(&table(game), "", 2, cause);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    fails(
        &format!("{ENDLESS} --checkpoint {}/no/run", folder.path().display()),
        "",
        2,
        "cannot save",
    );
}
