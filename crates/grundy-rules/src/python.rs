//! The CPython engine: `worker.py` in the user's own `python3`.
//!
//! A request costs as much as hundreds of moves, so the worker also lists positions that it was not
//! yet asked for, and their moves wait here.

use grundy::internal::Meter;
use grundy::{Budget, Error};
use hashbrown::HashMap;

use crate::runtime::Options;
use crate::source::Source;
use crate::worker::{Failure, Fields, Process, Session, number};
use crate::{Position, Signature};

/// In a list of moves, this plus a count comes before the parts of a sum.
const SUM: u32 = 1 << 31;
/// While so many words wait, the worker lists only what it is asked for.
const MOST_WAITING: usize = 1 << 24;

enum Link {
    Process(Process),
    Hosted(Session),
}

impl Link {
    fn ask(&mut self, request: &[&[u8]]) -> Result<Fields, Failure> {
        match self {
            Self::Process(process) => process.ask(request),
            Self::Hosted(session) => Ok(session(request)?),
        }
    }
}

pub(crate) struct Python {
    link: Link,
    pub(crate) signature: Signature,
    /// By the worker's numbers.
    positions: Vec<Position>,
    listed: HashMap<Position, Box<[u32]>>,
    waiting: usize,
    /// How much of the worker's memory is claimed.
    resident: usize,
    meter: Meter,
}

impl Python {
    /// Runs the module's code, and finds the function of this name.
    pub(crate) fn load(source: &Source, name: &str, budget: &Budget) -> Result<Self, Failure> {
        let mut link = match source.host() {
            Some(host) => Link::Hosted(host()),
            None => Link::Process(Process::start(budget)?),
        };
        let meter = Meter::new(budget);
        let (path, memory) = (source.path().unwrap_or_default(), meter.unclaimed().to_string());
        let fields = link.ask(&["load", source.text(), path, name, &memory].map(str::as_bytes))?;
        let [required, rest, names @ ..] = &fields[..] else {
            return Err(source.lacks_moves().into());
        };
        let text = |field: &Vec<u8>| String::from_utf8_lossy(field).into_owned();
        let signature = Signature {
            names: names.iter().map(text).collect(),
            required: number(required),
            rest: Some(text(rest)).filter(|rest| !rest.is_empty()),
        };
        let (positions, listed, waiting, resident) = Default::default();
        Ok(Self { link, signature, positions, listed, waiting, resident, meter })
    }

    /// The value of an expression among the rule's own names.
    pub(crate) fn evaluate(&mut self, text: &str) -> Result<Position, Failure> {
        let fields = self.link.ask(&[b"evaluate", text.as_bytes()])?;
        Ok(Position::from_bytes(&fields.concat()))
    }

    /// Lists a position. If it `explores`, the positions that follow will be wanted too.
    pub(crate) fn list(
        &mut self,
        position: &Position,
        explores: bool,
        options: &mut Options,
    ) -> Result<(), Failure> {
        if !self.listed.contains_key(position) {
            self.explore(Some(position), explores, &[])?;
        }
        let words = self.listed.remove(position).unwrap_or_default();
        self.waiting -= weight(&words);
        self.meter.release(4 * weight(&words));
        let mut words = &words[..];
        while let Some(first) = words.split_off_first() {
            let parts = match first.checked_sub(SUM) {
                Some(count) => words.split_off(..count as usize).unwrap_or_default(),
                None => std::slice::from_ref(first),
            };
            for &part in parts {
                options.bytes.extend(self.positions[part as usize].bytes());
                options.end_part();
            }
            options.end_move()?;
        }
        Ok(())
    }

    /// Gets ready for these positions to be listed.
    pub(crate) fn expect(&mut self, positions: &[Position], explores: bool) -> Result<(), Failure> {
        if self.waiting < MOST_WAITING { self.explore(None, explores, positions) } else { Ok(()) }
    }

    fn explore(
        &mut self,
        wanted: Option<&Position>,
        explores: bool,
        expected: &[Position],
    ) -> Result<(), Failure> {
        let ahead: &[u8] = if explores && self.waiting < MOST_WAITING { b"yes" } else { b"" };
        let head = [&b"explore"[..], wanted.map_or(&[][..], Position::bytes), ahead];
        let request: Vec<_> =
            head.into_iter().chain(expected.iter().map(Position::bytes)).collect();
        let fields: Fields = self.link.ask(&request)?;
        let [resident, words, new @ ..] = &fields[..] else {
            return Err(Error::TooLarge(
                "in CPython a rule has at most 10000000 moves from one position".into(),
            )
            .into());
        };
        self.meter.claim(number(resident).saturating_sub(self.resident))?;
        self.resident = self.resident.max(number(resident));
        for bytes in new {
            self.meter.claim(bytes.len())?;
            self.meter.push(&mut self.positions, Position::from_bytes(bytes))?;
        }
        let words: Vec<u32> = words.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect();
        let (mut words, mut wanted) = (&words[..], wanted.cloned());
        while let Some(&[number, len]) = words.split_off(..2) {
            let moves: Box<[u32]> = words.split_off(..len as usize).unwrap_or_default().into();
            self.waiting += weight(&moves);
            self.meter.claim(4 * weight(&moves))?;
            // CPython may know the wanted position by an equal one, as 1 for `True`.
            self.listed.insert(
                wanted.take().unwrap_or_else(|| self.positions[number as usize].clone()),
                moves,
            );
        }
        Ok(())
    }
}

/// The memory that a waiting list takes, in words.
fn weight(moves: &[u32]) -> usize {
    moves.len() + 24
}
