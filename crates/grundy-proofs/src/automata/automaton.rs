//! Finite automata that read several integers at once, one track each.
//!
//! A letter has one bit of each number, in two's complement and from the lowest. The last letter of a
//! word is that of the signs, and stands for itself repeated for ever. So a word is accepted by its
//! last transition, and not by a state.

use std::hash::Hash;

use grundy_core::Meter;
use hashbrown::HashMap;
use num_bigint::BigInt;

use super::Stop;

const MOST_TRACKS: usize = 12;
const MOST_TRANSITIONS: usize = 1 << 24;

pub(super) type Track = u32;

#[derive(Clone)]
pub(super) struct Automaton {
    /// In rising order. The first is the lowest bit of a letter.
    pub(super) tracks: Vec<Track>,
    /// For each state and letter, twice the next state, and 1 more if it accepts. State 0 starts.
    next: Vec<u32>,
}

/// Counts work, so that every run gives up at the same place.
pub(crate) struct Effort {
    pub(crate) left: u64,
    pub(crate) meter: Meter,
}

impl Effort {
    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.meter.work(steps / 16)?;
        self.left = self.left.checked_sub(steps as u64).ok_or(Stop::TooLarge)?;
        Ok(())
    }
}

/// For each letter over `all`, its bits on `some` of those tracks.
fn restrictions(all: &[Track], some: &[Track]) -> Vec<usize> {
    let places: Vec<_> = some.iter().map(|track| all.partition_point(|it| it < track)).collect();
    (0..1 << all.len())
        .map(|letter: usize| places.iter().rfold(0, |bits, place| bits << 1 | letter >> place & 1))
        .collect()
}

fn sorted(tracks: &[Track]) -> Result<Vec<Track>, Stop> {
    let mut tracks = tracks.to_vec();
    tracks.sort_unstable();
    tracks.dedup();
    if tracks.len() > MOST_TRACKS { Err(Stop::TooLarge) } else { Ok(tracks) }
}

impl Automaton {
    /// The states that are reached from a start. `step` gets a letter with the bits of these tracks
    /// in their order, and gives the next state and whether to accept.
    pub(super) fn new<State: Clone + Eq + Hash>(
        tracks: &[Track],
        start: State,
        effort: &mut Effort,
        step: impl Fn(&State, usize) -> (State, bool),
    ) -> Result<Self, Stop> {
        let all = sorted(tracks)?;
        let letters = restrictions(&all, tracks);
        Self::explored(all, start, effort, |_| 4, |state, letter| step(state, letters[letter]))
    }

    fn explored<State: Clone + Eq + Hash>(
        tracks: Vec<Track>,
        start: State,
        effort: &mut Effort,
        cost: impl Fn(&State) -> usize,
        step: impl Fn(&State, usize) -> (State, bool),
    ) -> Result<Self, Stop> {
        let (letters, mut memory) = (1 << tracks.len(), Meter::new(effort.meter.budget()));
        let (mut numbers, mut states, mut next) =
            (HashMap::<_, _>::from([(start.clone(), 0)]), vec![start], Vec::new());
        while let Some(state) = states.get(next.len() / letters).cloned() {
            if next.len() >= MOST_TRANSITIONS {
                return Err(Stop::TooLarge);
            }
            effort.spend(letters * cost(&state))?;
            memory.claim(12 * letters + 32 * cost(&state))?;
            for letter in 0..letters {
                let (after, accepts) = step(&state, letter);
                let number = *numbers.entry(after).or_insert_with_key(|after| {
                    states.push(after.clone());
                    states.len() as u32 - 1
                });
                next.push(2 * number + u32::from(accepts));
            }
        }
        Self { tracks, next }.minimised(effort)
    }

    pub(super) fn constant(truth: bool) -> Self {
        Self { tracks: Vec::new(), next: vec![truth.into()] }
    }

    /// Whether it accepts all words or none, if it does either.
    pub(super) fn as_constant(&self) -> Option<bool> {
        self.tracks.is_empty().then_some(self.next[0] & 1 == 1)
    }

    pub(super) fn len(&self) -> usize {
        self.next.len()
    }

    fn rows(&self) -> std::slice::Chunks<'_, u32> {
        self.next.chunks(1 << self.tracks.len())
    }

    #[inline]
    fn step(&self, state: u32, letter: usize) -> (u32, bool) {
        let transition = self.next[(state as usize) << self.tracks.len() | letter];
        (transition >> 1, transition & 1 == 1)
    }

    /// The states that no word tells apart become one, and the tracks that do not matter go.
    fn minimised(mut self, effort: &mut Effort) -> Result<Self, Stop> {
        let (mut classes, mut count) = (vec![0; self.rows().len()], 1);
        loop {
            effort.spend(self.len())?;
            let by_class: Vec<_> =
                self.next.iter().map(|it| 2 * classes[*it as usize >> 1] + (it & 1)).collect();
            let (mut numbers, mut next) = (HashMap::new(), Vec::new());
            for (class, row) in classes.iter_mut().zip(by_class.chunks(1 << self.tracks.len())) {
                let fresh = numbers.len() as u32;
                *class = *numbers.entry(row).or_insert_with(|| {
                    next.extend_from_slice(row);
                    fresh
                });
            }
            // Each round parts classes, and numbers them by their first states. So this one changed none.
            if numbers.len() == count {
                self.next = next;
                break;
            }
            count = numbers.len();
        }
        for place in (0..self.tracks.len()).rev() {
            if self.next.chunks(2 << place).all(|both| both[..1 << place] == both[1 << place..]) {
                self.next = self.next.chunks(1 << place).step_by(2).flatten().copied().collect();
                self.tracks.remove(place);
            }
        }
        Ok(self)
    }

    pub(super) fn not(&self) -> Self {
        Self { tracks: self.tracks.clone(), next: self.next.iter().map(|it| it ^ 1).collect() }
    }

    /// The state from which it gives this answer to every word, if it has one.
    fn sink(&self, accepts: bool) -> Option<u32> {
        (0..)
            .zip(self.rows())
            .find(|(state, row)| row.iter().all(|&it| it == 2 * state + u32::from(accepts)))
            .map(|it| it.0)
    }

    pub(super) fn and(&self, other: &Self, effort: &mut Effort) -> Result<Self, Stop> {
        let tracks = sorted(&[&self.tracks[..], &other.tracks].concat())?;
        let ([own, others], dead) = (
            [self, other].map(|it| restrictions(&tracks, &it.tracks)),
            (self.sink(false), other.sink(false)),
        );
        let step = |state: &Option<(u32, u32)>, letter: usize| {
            let Some((a, b)) = *state else { return (None, false) };
            let ((a, first), (b, second)) =
                (self.step(a, own[letter]), other.step(b, others[letter]));
            ((Some(a) != dead.0 && Some(b) != dead.1).then_some((a, b)), first && second)
        };
        Self::explored(tracks, Some((0, 0)), effort, |_| 2, step)
    }

    pub(super) fn or(&self, other: &Self, effort: &mut Effort) -> Result<Self, Stop> {
        Ok(self.not().and(&other.not(), effort)?.not())
    }

    /// Whether some number on a track makes it accept the others.
    pub(super) fn exists(&self, track: Track, effort: &mut Effort) -> Result<Self, Stop> {
        let Ok(place) = self.tracks.binary_search(&track) else { return Ok(self.clone()) };
        let (letters, states) = (1usize << (self.tracks.len() - 1), self.rows().len());
        let steps = |state: u32, letter: usize| {
            let spread = (letter >> place << (place + 1)) | letter & ((1 << place) - 1);
            [self.step(state, spread), self.step(state, spread | 1 << place)]
        };
        // The hidden number may be longer than the others, whose signs then repeat.
        let mut accepts = vec![false; states * letters];
        loop {
            effort.spend(accepts.len())?;
            let mut has_changed = false;
            for index in (0..accepts.len()).rev() {
                let (state, letter) = ((index / letters) as u32, index % letters);
                if !accepts[index]
                    && steps(state, letter)
                        .iter()
                        .any(|&(after, now)| now || accepts[after as usize * letters + letter])
                {
                    (accepts[index], has_changed) = (true, true);
                }
            }
            if !has_changed {
                break;
            }
        }
        let (dead, full) = (self.sink(false), self.sink(true));
        let step = |set: &Vec<u32>, letter: usize| {
            let mut after: Vec<_> = set
                .iter()
                .flat_map(|&state| steps(state, letter))
                .map(|it| it.0)
                .filter(|&it| Some(it) != dead)
                .collect();
            after.sort_unstable();
            after.dedup();
            let after = full.filter(|it| after.contains(it)).map_or(after, |it| vec![it]);
            (after, set.iter().any(|&state| accepts[state as usize * letters + letter]))
        };
        let tracks = [&self.tracks[..place], &self.tracks[place + 1..]].concat();
        Self::explored(tracks, vec![0], effort, |set| 6 + 3 * set.len(), step)
    }

    /// A number of the fewest digits that it accepts, if it has at most one track.
    pub(super) fn example(&self) -> Option<BigInt> {
        let mut seen = vec![false; self.rows().len()];
        let mut queue = std::collections::VecDeque::from([(0, BigInt::ZERO, BigInt::from(1))]);
        while let Some((state, number, power)) = queue.pop_front() {
            for letter in 0..=self.tracks.len() {
                let (after, accepts) = self.step(state, letter);
                if accepts {
                    return Some(number - &power * letter);
                } else if !std::mem::replace(&mut seen[after as usize], true) {
                    queue.push_back((after, &number + &power * letter, &power * 2));
                }
            }
        }
        None
    }
}
