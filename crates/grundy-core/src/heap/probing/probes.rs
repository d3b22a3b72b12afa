//! A list of probes, and the innermost loop that runs it.

use super::shape::Lanes;
use super::window::Window;

/// Half of the lanes.
type Half = [u64; 4];

/// Probes in rounds of eight, one for each shift within a byte. Each shift has its own registers, so
/// a probe is only loads and ORs, and the shifting is done once at the end.
#[derive(Default)]
pub(super) struct Probes {
    rounds: Vec<[i32; 8]>,
    /// How many rounds have a real probe of each shift.
    filled: [u32; 8],
    /// The lowest and the highest address in `rounds`.
    bounds: [i32; 2],
    /// About how many rounds a block has needed, so that the first check comes late enough.
    usual: usize,
}

#[inline(always)]
fn misses(hit: &Lanes, wanted: &Lanes) -> usize {
    hit.iter().zip(wanted).map(|(hit, wanted)| (wanted & !hit).count_ones() as usize).sum()
}

impl Probes {
    pub(super) fn clear(&mut self) {
        self.rounds.clear();
        *self = Self { rounds: std::mem::take(&mut self.rounds), ..Self::default() };
    }

    #[inline(always)]
    pub(super) fn push(&mut self, (address, shift): (i32, usize), window: &Window) {
        let round = self.filled[shift] as usize;
        if round == self.rounds.len() {
            self.rounds.push([window.nowhere(); 8]);
            self.bounds[1] = window.nowhere();
        }
        self.rounds[round][shift] = address;
        self.filled[shift] += 1;
        self.bounds = [self.bounds[0].min(address), self.bounds[1].max(address)];
    }

    pub(super) fn bytes(&self) -> usize {
        self.rounds.capacity() * size_of::<[i32; 8]>()
    }

    /// Adds to `hit` what the probes find. It stops once all lanes that are `wanted` are hit or,
    /// given what a `hunt` costs in probes, once those still being hit would be cheaper to hunt. True if
    /// it ran out of probes before that.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        window: &Window,
        wanted: &Lanes,
        hunt: Option<usize>,
        hit: &mut Lanes,
        steps: &mut u64,
    ) -> bool {
        let (mut done, mut missed, mut stretch) = (0, usize::MAX, self.usual.max(4));
        while done < self.rounds.len() {
            let (start, before) = (done, missed);
            done = self.rounds.len().min(done + stretch);
            self.run_rounds(start..done, window, wanted[4] != 0, hit);
            *steps += 32 + 16 * (done - start) as u64;
            (missed, stretch) = (misses(hit, wanted), (done / 2).max(4));
            // The first stretches have the smallest heaps, which reach only the first lanes.
            if missed == 0
                || done > 16 && hunt.is_some_and(|hunt| 8 * (done - start) / hunt > before - missed)
            {
                self.usual = (self.usual + done * 3 / 4) / 2;
                return false;
            }
        }
        self.usual += (done - self.usual.min(done)) / 8;
        true
    }

    #[inline(always)]
    fn run_rounds(
        &self,
        rounds: std::ops::Range<usize>,
        window: &Window,
        is_wide: bool,
        hit: &mut Lanes,
    ) {
        let (bytes, cursor) = window.bytes();
        let [low, high] = self.bounds.map(|bound| cursor as isize + bound as isize);
        let is_inside = low >= 0 && high as usize + size_of::<Lanes>() + 8 <= bytes.len();
        assert!(is_inside, "a probe is outside the window");
        let (origin, rounds) = (bytes.as_ptr().wrapping_add(cursor), &self.rounds[rounds]);
        let probe = |found: &mut Half, address: i32, half: usize| {
            #[expect(unsafe_code, reason = "a bounds check would double the cost of a probe")]
            // SAFETY: every address is within `bounds`, and the assertion above puts 64 bytes
            // from any such address inside `bytes`.
            let bits = unsafe {
                origin.offset(address as isize).cast::<Half>().add(half).read_unaligned()
            };
            *found = std::array::from_fn(|word| found[word] | u64::from_le(bits[word]));
        };
        // There are registers for eight halves.
        let mut by_shift = [[[0; 4]; 2]; 8];
        if is_wide {
            for (side, by_shift) in by_shift.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                let mut found = [[[0; 4]; 2]; 4];
                for round in rounds {
                    for (found, &address) in found.iter_mut().zip(&round[4 * side..]) {
                        probe(&mut found[0], address, 0);
                        probe(&mut found[1], address, 1);
                    }
                }
                *by_shift = found;
            }
        } else {
            let mut found = [[0; 4]; 8];
            for round in rounds {
                found.iter_mut().zip(round).for_each(|(found, &address)| probe(found, address, 0));
            }
            by_shift = found.map(|half| [half, [0; 4]]);
        }
        // Bits that a shift pushes out of a word go to the word below. The barrier keeps this from
        // deciding how the loops above are vectorised.
        let (mut kept, mut pushed) = ([0u64; 8], [0u64; 8]);
        for (shift, found) in std::hint::black_box(&by_shift).iter().enumerate() {
            let found = found.as_flattened();
            kept = std::array::from_fn(|word| kept[word] | found[word] >> shift);
            pushed = std::array::from_fn(|word| pushed[word] | found[word] << 1 << (63 - shift));
        }
        *hit =
            std::array::from_fn(|word| hit[word] | kept[word] | pushed.get(word + 1).unwrap_or(&0));
    }
}
