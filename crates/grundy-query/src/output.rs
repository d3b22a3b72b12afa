//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Has `write` fill a new file beside `path`, and then renames that into place.
///
/// Through a link it is the target that is replaced, and the new file gets its permissions.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced.
        return write(&mut File::create(path)?);
    }
    // The process number keeps two runs from writing one draft.
    let draft = path.with_added_extension(format!("{}.partial", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        write(&mut file)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}
