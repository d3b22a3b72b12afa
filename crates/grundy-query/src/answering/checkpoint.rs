//! Checkpoints: the values of a long run, saved so that it can go on later.
//!
//! A save writes a new file beside the old one and renames it into place, so a kill at any moment
//! leaves one whole checkpoint.

mod format;

use std::fs::File;
use std::io::{self, BufReader};
use std::path::PathBuf;

use grundy_core::heap::{HeapTable, Rules, Values};
use web_time::{Duration, Instant};

use crate::output::write_whole;
use crate::{Error, Result};

/// Where and how often to save.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// The file.
    pub path: PathBuf,
    /// The time between saves. By default it is a quarter of the run so far, from half a second up
    /// to a minute, and at least 20 times what a save takes.
    #[serde(default, deserialize_with = "crate::seconds")]
    pub interval: Option<Duration>,
}

pub(crate) struct Saver {
    path: PathBuf,
    interval: Option<Duration>,
    game: String,
    /// How many values the file holds, if it exists.
    saved: Option<usize>,
    started: Instant,
    last_save: Instant,
    save_took: Duration,
}

impl Saver {
    /// Loads the checkpoint into `table`, or creates it, so that a bad path fails before any work.
    pub(crate) fn open(
        checkpoint: &Checkpoint,
        rules: &Rules,
        table: &mut HeapTable,
    ) -> Result<Self> {
        let (path, game) = (&checkpoint.path, rules.to_string());
        let saved = match File::open(path) {
            Ok(file) => {
                let loaded =
                    format::read(BufReader::new(file), &game, |values| Ok(table.restore(values)?));
                loaded.map_err(|error| {
                    error.at(format_args!("{} is left as it is", path.display()))
                })?;
                Some(table.values().count())
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => {
                return Err(Error::bad_input(format!("cannot read {}: {error}", path.display())));
            }
        };
        let now = Instant::now();
        let mut saver = Self {
            path: path.clone(),
            interval: checkpoint.interval,
            game,
            saved,
            started: now,
            last_save: now,
            save_took: Duration::ZERO,
        };
        saver.save(table.values()).map_err(|error| Error::bad_input(error.to_string()))?;
        Ok(saver)
    }

    pub(crate) fn save_if_due(&mut self, values: &Values) -> Result<()> {
        let by_age = ((self.last_save - self.started) / 4)
            .clamp(Duration::from_millis(500), Duration::from_secs(60));
        let interval = self.interval.unwrap_or(by_age.max(20 * self.save_took));
        if self.last_save.elapsed() >= interval { self.save(values) } else { Ok(()) }
    }

    pub(crate) fn save(&mut self, values: &Values) -> Result<()> {
        if self.saved == Some(values.count()) {
            return Ok(());
        }
        let began = Instant::now();
        if let Err(error) = write_whole(&self.path, |file| format::write(file, &self.game, values))
        {
            return Err(Error::too_large(format!("cannot save {}: {error}", self.path.display())));
        }
        (self.saved, self.last_save, self.save_took) =
            (Some(values.count()), Instant::now(), began.elapsed());
        Ok(())
    }
}
