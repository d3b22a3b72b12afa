//! The file that `--plot` names.

use std::io::Write;
use std::path::PathBuf;

use grundy_query::{Error, Picture, Result, Scene, write_whole};

pub struct PictureFile(PathBuf, Picture);

impl PictureFile {
    pub fn new(path: PathBuf) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self(path, Picture::Svg)),
            Some("png") => Ok(Self(path, Picture::Png)),
            _ => Err(Error::bad_input("--plot needs a file whose name ends in .svg or .png")),
        }
    }

    pub fn write(&self, scene: &Scene) -> Result<()> {
        let (path, bytes) = (&self.0, scene.bytes(self.1)?);
        let failed = |error| Error::too_large(format!("cannot write {}: {error}", path.display()));
        write_whole(path, |file| file.write_all(&bytes)).map_err(failed)
    }
}
