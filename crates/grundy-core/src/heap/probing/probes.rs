//! A list of probes, and the innermost loop that runs it.

use super::Lanes;
use super::window::Window;

/// What hunting one value for one heap costs, in probes.
const PROBES_FOR_A_HUNT: usize = 32;

/// Probes in rounds of eight, one for each shift within a byte. Each shift has its own register, so
/// a probe is one load and one OR, and the shifting is done once at the end.
#[derive(Default)]
pub(super) struct Probes {
    rounds: Vec<[i32; 8]>,
    /// How many rounds have a real probe of each shift.
    filled: [usize; 8],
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
    #[inline]
    pub(super) fn push(&mut self, (address, shift): (i32, usize), window: &Window) {
        if self.filled[shift] == self.rounds.len() {
            self.rounds.push([window.nowhere(); 8]);
        }
        self.rounds[self.filled[shift]][shift] = address;
        self.filled[shift] += 1;
        self.bounds =
            [self.bounds[0].min(address), self.bounds[1].max(address).max(window.nowhere())];
    }

    pub(super) fn bytes(&self) -> usize {
        self.rounds.capacity() * size_of::<[i32; 8]>()
    }

    /// Adds to `hit` what the probes find, and stops early only once all `wanted` lanes are hit.
    /// Returns the number of probes made.
    #[inline(always)]
    pub(super) fn run_all(&mut self, window: &Window, wanted: &Lanes, hit: &mut Lanes) -> u64 {
        let (mut done, mut stretch) = (0, self.usual.max(4));
        while done < self.rounds.len() && misses(hit, wanted) > 0 {
            done = self.run(done, stretch, window, hit);
            stretch = (done / 4).max(4);
        }
        self.usual = if misses(hit, wanted) == 0 { (self.usual + done * 3 / 4) / 2 } else { done };
        8 * done as u64
    }

    /// The same, but it stops once the lanes still being hit would be cheaper to hunt.
    #[inline(always)]
    pub(super) fn run_while_useful(&self, window: &Window, wanted: &Lanes, hit: &mut Lanes) -> u64 {
        let (mut done, mut missed) = (0, misses(hit, wanted));
        while done < self.rounds.len() && missed > 0 {
            let (start, before) = (done, missed);
            done = self.run(done, (done / 2).max(8), window, hit);
            missed = misses(hit, wanted);
            // The first stretches have the smallest heaps, which reach only the first lanes.
            if done > 16 && 8 * (done - start) > PROBES_FOR_A_HUNT * (before - missed) {
                break;
            }
        }
        8 * done as u64
    }

    /// Runs up to `count` rounds from `first`, and returns the next one.
    #[inline(always)]
    fn run(&self, first: usize, count: usize, window: &Window, hit: &mut Lanes) -> usize {
        let (bytes, cursor) = window.bytes();
        let [low, high] = self.bounds.map(|bound| cursor as isize + bound as isize);
        let is_inside = low >= 0 && high as usize + size_of::<Lanes>() <= bytes.len();
        assert!(is_inside, "a probe is outside the window");
        let origin = bytes.as_ptr().wrapping_add(cursor);

        let end = self.rounds.len().min(first + count);
        let mut by_shift = [[0u64; 4]; 8];
        for round in &self.rounds[first..end] {
            for (found, &address) in by_shift.iter_mut().zip(round) {
                #[expect(unsafe_code, reason = "a bounds check would double the cost of a probe")]
                // SAFETY: every address is within `bounds`, and the assertion above puts 32 bytes
                // from any such address inside `bytes`.
                let bits =
                    unsafe { origin.offset(address as isize).cast::<Lanes>().read_unaligned() };
                *found = std::array::from_fn(|word| found[word] | u64::from_le(bits[word]));
            }
        }
        // Bits that a shift pushes out of a word go to the word below. The barrier keeps this from
        // deciding how the loop above is vectorised.
        let (mut kept, mut pushed) = ([0u64; 4], [0u64; 4]);
        for (shift, found) in std::hint::black_box(by_shift).iter().enumerate() {
            kept = std::array::from_fn(|word| kept[word] | found[word] >> shift);
            pushed = std::array::from_fn(|word| pushed[word] | found[word] << 1 << (63 - shift));
        }
        *hit =
            std::array::from_fn(|word| hit[word] | kept[word] | pushed.get(word + 1).unwrap_or(&0));
        end
    }
}
