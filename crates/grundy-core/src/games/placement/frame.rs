//! A placement game on bitboards, as the search sees it.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::images::Images;
use super::layout::{Layout, Widest};
use super::piece::Piece;
use super::regions::Stencil;
use crate::bits::{Bits, Lanes, Packed};
use crate::games::conflict_games::{Engine, Play, Sets, engine};
use crate::{Budget, Flow, Game};

pub(super) fn frame_engine(
    layout: Layout,
    piece: &Piece,
    play: Play,
    budget: &Budget,
) -> Option<Box<dyn Engine>> {
    Some(match layout.width()? {
        u64::WIDTH => engine(Frame::<u64, 8, 4>::new(layout, piece, play), play, budget),
        u128::WIDTH => engine(Frame::<u128, 2, 1>::new(layout, piece, play), play, budget),
        _ => engine(Frame::<Widest, 1, 1>::new(layout, piece, play), play, budget),
    })
}

/// It splits `MOVES` options in step, and makes `REGIONS` of their parts canonical in step.
struct Frame<B, const MOVES: usize, const REGIONS: usize> {
    stencil: Stencil<B>,
    images: Images<B>,
    stride: u32,
    drops_mirrored: bool,
    /// For each height and width, the placements in that rectangle, the likeliest first.
    placements: Vec<OnceLock<Vec<B>>>,
}

type Parts<B> = SmallVec<[Packed<B>; 32]>;

impl<B: Bits, const MOVES: usize, const REGIONS: usize> Frame<B, MOVES, REGIONS> {
    fn new(layout: Layout, piece: &Piece, play: Play) -> Self {
        Self {
            stencil: Stencil::new(layout, piece),
            images: Images::new(layout),
            stride: layout.stride(),
            drops_mirrored: play == Play::Normal,
            placements: vec![OnceLock::new(); (layout.rows * layout.stride()) as usize],
        }
    }

    /// A move near the centre, and across the long side, is the likeliest to split a part soon.
    fn placements_from_centre(&self, height: u32, width: u32) -> Vec<B> {
        let row = |row: u32| row * self.stride..row * self.stride + width;
        let rectangle = B::of((0..height).flat_map(row));
        let mut placements: Vec<B> = self.stencil.placements(rectangle).collect();
        placements.sort_by_cached_key(|&cells| {
            let ([top, bottom], columns) = (self.images.rows(cells), self.images.columns(cells));
            let (left, right) = (columns.first(), columns.last());
            let (down, across) =
                ((top + bottom).abs_diff(height - 1), (left + right).abs_diff(width - 1));
            10 * down + 17 * across + 14 * (right - left)
        });
        placements
    }

    /// Puts the canonical parts of each board in `parts`. Returns where those of each board end.
    #[inline(always)]
    fn split(&self, boards: Lanes<B, MOVES>, parts: &mut Parts<B>) -> [usize; MOVES] {
        let mut rounds = SmallVec::<[Lanes<B, MOVES>; 4]>::new();
        self.stencil.split(
            boards,
            #[inline(always)]
            |regions| rounds.push(regions),
        );
        if parts.len() < rounds.len() * MOVES + REGIONS {
            parts.resize(rounds.len() * MOVES + REGIONS, Packed(B::EMPTY));
        }
        let (parts, rounds, mut ends, mut count) = (&mut parts[..], &rounds[..], [0; MOVES], 0);
        for (board, end) in ends.iter_mut().enumerate() {
            for regions in rounds {
                parts[count] = Packed(regions.0[board]);
                count += usize::from(!regions.0[board].is_empty());
            }
            *end = count;
        }
        parts[count..][..REGIONS].fill(Packed(B::EMPTY));
        let mut any_kept = false;
        for some in &mut parts.as_chunks_mut::<REGIONS>().0[..count.div_ceil(REGIONS)] {
            let (least, is_kept) = self.images.least(Lanes(some.map(|part| part.0)));
            (*some, any_kept) = (least.0.map(Packed), any_kept | is_kept);
        }
        if any_kept && self.drops_mirrored {
            self.drop_mirrored(parts, &mut ends);
        }
        ends
    }

    /// Takes out the parts that the mirror strategy shows to be worth 0.
    #[cold]
    fn drop_mirrored(&self, parts: &mut [Packed<B>], ends: &mut [usize]) {
        let (mut start, mut kept) = (0, 0);
        for end in ends {
            for index in std::mem::replace(&mut start, *end)..*end {
                parts[kept] = parts[index];
                kept += usize::from(!self.stencil.is_answered_by_half_turn(parts[index].0));
            }
            *end = kept;
        }
    }
}

impl<B: Bits, const MOVES: usize, const REGIONS: usize> Game for Frame<B, MOVES, REGIONS> {
    type Position = Packed<B>;

    #[inline(always)]
    fn moves(
        &self,
        &Packed(from): &Packed<B>,
        mut visit: impl FnMut(&[Packed<B>]) -> Flow,
    ) -> Flow {
        let (free, mut parts) = (self.images.raised(from), Parts::new());
        let (height, width) = (self.images.rows(free)[1] + 1, self.images.columns(free).count());
        let placements = &self.placements[((height - 1) * self.stride + width) as usize];
        let placements = placements.get_or_init(|| self.placements_from_centre(height, width));
        for some in placements.chunks(64) {
            // Which of them fit is too irregular to branch on.
            let mut fitting = 0;
            for (index, &cells) in some.iter().enumerate() {
                fitting |= u64::from((cells & !free).is_empty()) << index;
            }
            while fitting != 0 {
                let (mut boards, count) = (Lanes::EMPTY, MOVES.min(fitting.count() as usize));
                for board in &mut boards.0[..count] {
                    *board = free ^ some[fitting.first() as usize];
                    fitting = fitting.without_first();
                }
                let (ends, mut start) = (self.split(boards, &mut parts), 0);
                for &end in &ends[..count] {
                    visit(&parts[std::mem::replace(&mut start, end)..end])?;
                }
            }
        }
        Ok(())
    }

    /// The weights for dominoes were fitted to the work on boards with holes.
    #[inline(always)]
    fn size(&self, &Packed(part): &Packed<B>) -> u32 {
        if !self.stencil.is_domino {
            let moves = self.stencil.shapes.iter().map(|shape| shape.anchors(part).count());
            return moves.sum::<u32>() * 2 + part.count();
        }
        let (flat, upright) = (part & part >> 1, part & part >> self.stride);
        let squares = (flat & flat >> self.stride).count();
        2 * part.count() + flat.count() + upright.count()
            - self.stencil.dead_ends(part).count()
            - squares * 7 / 5
    }
}

impl<B: Bits, const MOVES: usize, const REGIONS: usize> Sets for Frame<B, MOVES, REGIONS> {
    fn parts(&self, sets: &[Vec<u32>]) -> Vec<Packed<B>> {
        let (mut boards, mut parts, mut all) = (Lanes::EMPTY, Parts::new(), Vec::new());
        for set in sets {
            boards.0[0] = B::of(set.iter().copied());
            let ends = self.split(boards, &mut parts);
            all.extend_from_slice(&parts[..ends[0]]);
        }
        all
    }
}
