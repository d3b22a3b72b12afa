//! A list of probes, and the innermost loop that runs it.

use super::Lanes;
use super::window::Window;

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
pub(super) fn covers(hit: &Lanes, wanted: &Lanes) -> bool {
    hit.iter().zip(wanted).fold(0, |missed, (hit, wanted)| missed | wanted & !hit) == 0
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

    /// The first round that a later [`Probes::push`] can change.
    pub(super) fn first_open_round(&self) -> usize {
        self.filled.into_iter().min().unwrap_or(0)
    }

    pub(super) fn bytes(&self) -> usize {
        self.rounds.capacity() * size_of::<[i32; 8]>()
    }

    /// Adds to `hit` what the rounds from `first` find, and may stop once it covers `wanted`.
    /// Returns the number of probes made.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        first: usize,
        window: &Window,
        wanted: &Lanes,
        hit: &mut Lanes,
    ) -> usize {
        let (bytes, cursor) = window.bytes();
        let [low, high] = self.bounds.map(|bound| cursor as isize + bound as isize);
        assert!(
            low >= 0 && high as usize + size_of::<Lanes>() <= bytes.len(),
            "a probe is outside the window"
        );
        let origin = bytes.as_ptr().wrapping_add(cursor);

        let mut done = first;
        let mut stretch = self.usual.saturating_sub(first).max(4);
        while done < self.rounds.len() && !covers(hit, wanted) {
            let rounds = &self.rounds[done..self.rounds.len().min(done + stretch)];
            let mut by_shift = [[0u64; 4]; 8];
            for round in rounds {
                for (found, &address) in by_shift.iter_mut().zip(round) {
                    #[expect(
                        unsafe_code,
                        reason = "a bounds check would double the cost of a probe"
                    )]
                    // SAFETY: every address is within `bounds`, and the assertion above puts 32
                    // bytes from any such address inside `bytes`.
                    let bits =
                        unsafe { origin.offset(address as isize).cast::<Lanes>().read_unaligned() };
                    *found = std::array::from_fn(|word| found[word] | u64::from_le(bits[word]));
                }
            }
            // Bits that a shift pushes out of a word go to the word below.
            let (mut kept, mut pushed) = ([0u64; 4], [0u64; 4]);
            for (shift, found) in std::hint::black_box(&by_shift).iter().enumerate() {
                kept = std::array::from_fn(|word| kept[word] | found[word] >> shift);
                pushed =
                    std::array::from_fn(|word| pushed[word] | found[word] << 1 << (63 - shift));
            }
            *hit = std::array::from_fn(|word| {
                hit[word] | kept[word] | pushed.get(word + 1).unwrap_or(&0)
            });
            done += rounds.len();
            stretch = (done / 6).max(4);
        }
        if first == 0 {
            self.usual =
                if covers(hit, wanted) { (3 * self.usual + done * 7 / 8) / 4 } else { done };
        }
        8 * (done - first)
    }
}
