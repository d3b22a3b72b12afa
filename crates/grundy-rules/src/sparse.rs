//! The values of any rule, in a hash table of the positions that play reaches.
//!
//! This is [`grundy::Search`] for positions that are bytes already. Each is stored once, beside its
//! value, and none is built on the way.

mod store;

use std::ops::Range;

use grundy::internal::{Meter, Mex};
use grundy::{Budget, Error};

use crate::runtime::Options;
use crate::{Position, Rule};
use store::{Place, Store, UNSEEN};

/// Play that runs off would take minutes to fill the memory, so each such move counts for this much,
/// times the size of its position in units of 16 bytes.
const BYTES_PER_STRAY_MOVE: usize = 2048;
const ON_PATH: u32 = UNSEEN - 1;
/// On the stack of parts, marks all but the last part of a move.
const MORE: Place = 1 << 31;

struct Frame {
    place: Place,
    /// Where its moves start on the stack of parts.
    start: usize,
    /// The parts that may still lack a value.
    waiting: Range<usize>,
}

pub(crate) struct Sparse {
    store: Store,
    frames: Vec<Frame>,
    parts: Vec<Place>,
    options: Options,
    hashes: Vec<u32>,
    mex: Mex,
    stray_depth: usize,
    meter: Meter,
}

impl Sparse {
    pub(crate) fn new(budget: &Budget) -> Self {
        let (frames, parts, hashes, mex) = Default::default();
        let (store, options, meter) =
            (Store::new(budget), Options::new(budget), Meter::new(budget));
        Self {
            store,
            frames,
            parts,
            options,
            hashes,
            mex,
            stray_depth: meter.unclaimed() / BYTES_PER_STRAY_MOVE,
            meter,
        }
    }

    /// The positions that were under way when it last failed, from the start of play.
    pub(crate) fn path(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        self.frames.iter().map(|frame| Position::from_bytes(self.store.key(frame.place)))
    }

    pub(crate) fn value(&mut self, rule: &Rule, position: &Position) -> Result<u32, Error> {
        self.frames.drain(..).for_each(|abandoned| self.store.set(abandoned.place, UNSEEN));
        self.parts.clear();
        let root = self.store.intern(position.bytes(), self.store.hash(position.bytes()))?;
        if self.store.get(root) == UNSEEN {
            self.open(rule, root)?;
        }
        while let depth @ 1.. = self.frames.len() {
            let waiting = &mut self.frames[depth - 1].waiting;
            let mut parts = waiting.map(|at| self.parts[at] & !MORE);
            let lacks_value = |&part: &Place| self.store.get(part) >= ON_PATH;
            // From one end only, the stack could hold every move of every heap of Nim.
            match if depth % 2 == 0 { parts.find(lacks_value) } else { parts.rfind(lacks_value) } {
                Some(part) if self.store.get(part) == ON_PATH => return Err(Error::Cycle),
                Some(part) => self.open(rule, part)?,
                None => self.close(),
            }
        }
        Ok(self.store.get(root))
    }

    fn open(&mut self, rule: &Rule, place: Place) -> Result<(), Error> {
        let Self { store, frames, parts, options, hashes, meter, .. } = self;
        let start = parts.len();
        meter.push(frames, Frame { place, start, waiting: 0..0 })?;
        store.set(place, ON_PATH);
        let position = Position::from_bytes(store.key(place));
        if frames.len() * position.bytes().len().div_ceil(16) > self.stray_depth
            && position.strays_from(&Position::from_bytes(store.key(frames[0].place)))
        {
            return Err(Error::OutOfMemory);
        }
        rule.list(&position, options)?;
        meter.work(16 + options.len())?;
        hashes.clear();
        // All at once, so that the waits for memory overlap.
        hashes.extend(options.parts().map(|part| store.hash(part)));
        store.warm(hashes);
        let mut hashes = hashes.iter();
        for index in 0..options.len() {
            let option = options.get(index);
            if option.len() == 0 {
                meter.push(parts, store.nothing()?)?;
            }
            for ((part, &hash), left) in
                option.clone().zip(&mut hashes).zip((0..option.len()).rev())
            {
                meter.push(parts, store.intern(part, hash)? | if left > 0 { MORE } else { 0 })?;
            }
        }
        frames.last_mut().into_iter().for_each(|frame| frame.waiting = start..parts.len());
        Ok(())
    }

    fn close(&mut self) {
        let Some(Frame { place, start, .. }) = self.frames.pop() else { return };
        // The values of the moves overwrite their parts.
        let (mut end, mut total) = (start, 0);
        for at in start..self.parts.len() {
            total ^= self.store.get(self.parts[at] & !MORE);
            if self.parts[at] & MORE == 0 {
                self.parts[end] = std::mem::take(&mut total);
                end += 1;
            }
        }
        self.store.set(place, self.mex.of(self.parts[start..end].iter().copied()));
        self.parts.truncate(start);
    }
}
