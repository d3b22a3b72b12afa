//! The CPython engine: the worker in the user's own `python3`.
//!
//! A request costs as much as hundreds of moves, so the worker also lists positions that it was not
//! yet asked for, and their moves wait here.

use grundy_core::{Budget, Error, Meter};
use grundy_syntax::{Position, Signature, Source};
use hashbrown::HashMap;

use crate::options::Options;
use crate::worker::{Failure, Fields, Growth, Host, Process, number};

/// In a list of moves, this plus a count comes before the parts of a sum.
const SUM: u32 = 1 << 31;
/// While so many words wait, the worker lists only what it is asked for.
const MOST_WAITING: usize = 1 << 24;
/// A counted line takes about as long as so many steps of a search.
const STEPS_PER_LINE: u64 = 3;

/// The way to ask the worker, in a process of its own or in this one.
type Ask = Box<dyn FnMut(&[&[u8]]) -> Result<Fields, Failure>>;

pub(crate) struct Python {
    ask: Ask,
    pub(crate) signature: Signature,
    /// Whether some position holds an object that only this worker has.
    pub(crate) has_objects: bool,
    /// By the worker's numbers.
    positions: Vec<Position>,
    listed: HashMap<Position, Box<[u32]>>,
    waiting: usize,
    /// The words of all lists that have been used, up to [`MOST_WAITING`].
    used: usize,
    growth: Growth,
    meter: Meter,
}

impl Python {
    /// Runs the module's code, and finds the function of this name.
    pub(crate) fn load(
        source: &Source,
        name: &str,
        host: Option<&Host>,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let (id, mut ask): (_, Ask) = match host.map(|host| host()) {
            Some(mut session) => (None, Box::new(move |request| Ok(session(request)?))),
            None => {
                let mut process = Process::start(budget)?;
                (Some(process.id), Box::new(move |request| process.ask(request)))
            }
        };
        let (meter, growth) = (Meter::new(budget), Growth::of(id));
        let head = ["load", source.text(), source.path().unwrap_or_default(), name];
        let request = head.into_iter().chain(source.settings().iter().map(String::as_str));
        let fields = ask(&request.map(str::as_bytes).collect::<Vec<_>>())?;
        if let Some(steps) = meter.most_steps() {
            ask(&[b"limit_lines", (steps / STEPS_PER_LINE).to_string().as_bytes()])?;
        }
        let [required, rest, names @ ..] = &fields[..] else {
            return Err(source.lacks_moves().into());
        };
        let text = |field: &Vec<u8>| String::from_utf8_lossy(field).into_owned();
        let signature = Signature {
            names: names.iter().map(text).collect(),
            required: number(required),
            rest: Some(text(rest)).filter(|rest| !rest.is_empty()),
        };
        let (positions, listed, waiting, used, has_objects) = Default::default();
        Ok(Self { ask, signature, has_objects, positions, listed, waiting, used, growth, meter })
    }

    /// The value of an expression among the rule's own names.
    pub(crate) fn evaluate(&mut self, text: &str) -> Result<Position, Failure> {
        let fields = (self.ask)(&[b"evaluate", text.as_bytes()])?;
        Ok(self.received(&fields.concat()))
    }

    fn received(&mut self, bytes: &[u8]) -> Position {
        let position = Position::from_bytes(bytes);
        self.has_objects = self.has_objects || position.holds_object();
        position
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
        let words = self.take_listed(position).unwrap_or_default();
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

    /// Removes the moves of a position from those that wait.
    pub(crate) fn take_listed(&mut self, position: &Position) -> Option<Box<[u32]>> {
        let words = self.listed.remove(position)?;
        self.waiting -= weight(&words);
        self.used = MOST_WAITING.min(self.used + weight(&words));
        self.meter.release(4 * weight(&words));
        Some(words)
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
        // In a game without end the worker may follow a line that the search never takes.
        let has_room = self.waiting < MOST_WAITING.min(4 * self.used + (1 << 16));
        let ahead: &[u8] = if explores && has_room { b"yes" } else { b"" };
        let head = [&b"explore"[..], wanted.map_or(&[][..], Position::bytes), ahead];
        let request: Vec<_> =
            head.into_iter().chain(expected.iter().map(Position::bytes)).collect();
        let fields = (self.ask)(&request)?;
        let (words, new) = match &fields[..] {
            [_listed, words, new @ ..] => (words, new),
            [limit] if limit == b"out of lines" => return Err(Error::OutOfTime.into()),
            _ => {
                let limit = say!("in CPython a rule has at most 10000000 moves from one position");
                return Err(Error::TooLarge(limit).into());
            }
        };
        // The worker sends each position once, so all are kept even if the budget then runs out.
        for bytes in new {
            let position = self.received(bytes);
            self.positions.push(position);
        }
        self.meter.claim(new.iter().map(|bytes| bytes.len() + 2 * size_of::<Position>()).sum())?;
        self.growth.claim(&mut self.meter)?;
        let words: Vec<u32> = words.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect();
        let (mut words, mut wanted) = (&words[..], wanted.cloned());
        while let Some(&[number, len]) = words.split_off(..2) {
            let moves: Box<[u32]> = words.split_off(..len as usize).unwrap_or_default().into();
            self.waiting += weight(&moves);
            self.meter.claim(4 * weight(&moves))?;
            // CPython may know the wanted position by an equal one, as 1 for `True`.
            let position = wanted.take().unwrap_or_else(|| self.positions[number as usize].clone());
            self.listed.insert(position, moves);
        }
        Ok(())
    }
}

/// The memory that a waiting list takes, in words.
fn weight(moves: &[u32]) -> usize {
    moves.len() + 24
}
