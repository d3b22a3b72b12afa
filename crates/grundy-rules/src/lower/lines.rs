//! Loops whose moves run along lines of the table, such as `n - k` or `split(a, n - a)`.
//!
//! They are recognised in the emitted instructions, so it does not matter how the rule spells them.
//! The body must have no call, and no branch but those of `branches.rs`. Every argument of its moves, like every bound
//! that it checks, must be `a * counter + b`. What holds at both ends of the loop then holds all
//! along it, so the body is run just for the first two turns and the last. A bare loop then walks
//! the cells, or the solver gets the line if it is long.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, Value};
use grundy_syntax::tree::Operator;

use super::emit::Body;
use super::flow::Label;
use super::trends::{Trend, trends};
use super::value::{Num, Val};
use super::walks::Cells;
use super::{Consumer, Key, Lowered, Lowerer};
use crate::runtime::sweep_state::{Line, MOST_LINES, MOST_LINES_IN_A_LOOP, MOST_PARTS, SweepState};

/// For a loop without branches, see [`Course::fewest_turns`].
pub(super) const SHORTEST_WALK: i64 = 8;
/// Fewer moves are walked sooner than the solver takes them: moves to one part, and to several.
const SHORTEST_LINES: [i64; 2] = if cfg!(test) { [40, 48] } else { [128, 512] };

/// How the moves of a loop run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Straight,
    /// Straight until a `min` or a `max` changes sides.
    Bent,
    /// The same, or until a condition changes.
    Branching,
    Other,
}

/// A loop over a range, and what its body does with each item.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    pub(super) key: Key,
    pub(super) course: Course,
    pub(super) ends: [Num; 3],
    pub(super) consumer: Consumer<'a>,
}

impl Course {
    /// Fewer turns take less time than finding their lines.
    pub(super) fn fewest_turns(self) -> Num {
        Num::constant(if self == Self::Branching { 3 * SHORTEST_WALK } else { SHORTEST_WALK })
    }
}

/// How much had been emitted at some moment.
pub(super) struct Tally {
    pub(super) branches: usize,
    pub(super) comparisons: usize,
    calls: usize,
    loops: usize,
    guards: usize,
    moves: usize,
}

impl Tally {
    /// Whether the code between the two may take long to run.
    pub(super) fn is_long_before(&self, later: &Self) -> bool {
        (self.calls, self.loops) != (later.calls, later.loops)
    }

    /// Whether the code between the two has no branch, call or loop.
    pub(super) fn is_straight_before(&self, later: &Self) -> bool {
        self.branches == later.branches && !self.is_long_before(later)
    }

    pub(super) fn has_moves_before(&self, later: &Self) -> bool {
        self.moves < later.moves
    }
}

impl Lowerer<'_> {
    pub(super) fn tally(&self) -> Tally {
        let Body { branches, calls, loops, ref guards, .. } = self.body;
        let moves = self.marker.as_ref().map_or(0, |marker| marker.moves.len());
        Tally {
            branches,
            comparisons: self.body.comparisons.len(),
            calls,
            loops,
            guards: guards.len(),
            moves,
        }
    }

    /// Notes for the next pass whether the loop that was just emitted runs along lines.
    pub(super) fn look_for_lines(
        &mut self,
        key: Key,
        counter: Value,
        [before, after]: [Tally; 2],
        carried: &[Value],
    ) {
        let Some(marker) = self.marker.as_ref().filter(|marker| marker.layout.finds_lines) else {
            return;
        };
        let moves = &marker.moves[before.moves..after.moves];
        let is_plain = !before.is_long_before(&after) && moves.len() <= MOST_LINES_IN_A_LOOP;
        let is_line = |may_bend: bool| {
            let trend = trends(&self.body.function.dfg, counter, &[], may_bend);
            let marked = self.marked().and_then(|it| it.word);
            let carried = carried.iter().filter(|&&word| Some(word) != marked);
            let guards = &self.body.guards[before.guards..after.guards];
            let words = moves.iter().flatten().flatten();
            self.branches_linearly([&before, &after], &trend)
                && moves.iter().all(|parts| (1..=MOST_PARTS).contains(&parts.len()))
                && words.chain(carried).all(|&word| trend(word) <= Trend::Linear)
                && guards.iter().all(|&guard| matches!(trend(guard), Trend::Fixed | Trend::Convex))
        };
        let course = match () {
            () if !is_plain || !is_line(true) => Course::Other,
            () if !before.is_straight_before(&after) => Course::Branching,
            () if is_line(false) => Course::Straight,
            () => Course::Bent,
        };
        if !moves.is_empty() || self.facts.lines.contains_key(&key) {
            self.learn_course(key, course);
        }
    }

    /// A course only gets worse, so the passes end.
    pub(super) fn learn_course(&mut self, key: Key, course: Course) {
        let known = self.facts.lines.get(&key).copied();
        if known.is_none_or(|known| (known as u8) < course as u8) {
            self.is_stale |= known.is_some() || course != Course::Other;
            self.facts.lines.insert(key, course);
        }
    }

    /// Marks the lines and jumps to `exit` if the loop is long enough; else goes on. Its `ends` may
    /// be those of a piece.
    pub(super) fn mark_long_lines(
        &mut self,
        counted: Counted,
        ends: [Num; 3],
        exit: Label,
    ) -> Lowered<()> {
        let [long, short] = [self.label(), self.label()];
        let turns = self.len(&Val::Range(ends))?;
        // No piece is longer than the whole.
        let turns = Num { hi: turns.hi.min(self.len(&Val::Range(counted.ends))?.hi), ..turns };
        self.branch_on(
            turns,
            IntCC::SignedGreaterThanOrEqual,
            counted.course.fewest_turns(),
            [long, short],
        );
        let end = self.bind(long).and_then(|_| self.mark_lines(counted, ends[0], turns));
        self.arrive(exit, end);
        self.bind(short).map(drop)
    }

    /// The cells of the turn for one item.
    pub(super) fn cells_at(&mut self, counted: Counted, item: Num) -> Lowered<Cells> {
        // A word of its own keeps what holds of the item from being taken to hold of `item`.
        let word = self.word(item);
        let word = self.ins().iadd_imm_s(word, 0);
        let (item, before) = (self.item_of(counted.ends, word), self.tally());
        let turn =
            |this: &mut Self| this.cells_of_turn(|this| (counted.consumer)(this, Val::Int(item)));
        let may_branch = counted.course == Course::Branching;
        let cells = if may_branch { self.with_notes(turn) } else { turn(self) };
        let after = self.tally();
        if before.is_long_before(&after) || !may_branch && !before.is_straight_before(&after) {
            self.learn_course(counted.key, Course::Other);
        }
        cells
    }

    fn mark_lines(&mut self, counted: Counted, first: Num, turns: Num) -> Lowered<()> {
        let step = counted.ends[2];
        self.marker().line_cells.clear();
        let second = self.arithmetic(first, Operator::Add, step)?;
        let steps = self.arithmetic(turns, Operator::Sub, Num::constant(1))?;
        let distance = self.arithmetic(steps, Operator::Mult, step)?;
        let last = self.arithmetic(first, Operator::Add, distance)?;
        // Each turn starts from the same variables, so that all list the same moves. None of them
        // leaves the loop, as they take the path of the first.
        let variables = self.variables.clone();
        let mut cells_of = |item| {
            self.variables = variables.clone();
            self.without_exits(
                |this| this.cells_at(counted, item),
                |this| this.unsupported("this loop"),
            )
        };
        let [firsts, seconds, lasts] = [cells_of(first)?, cells_of(second)?, cells_of(last)?];
        let sizes = |moves: &Cells| moves.iter().map(Vec::len).collect::<Vec<_>>();
        if sizes(&firsts) != sizes(&lasts)
            || sizes(&firsts) != sizes(&seconds)
            || firsts.len() > MOST_LINES_IN_A_LOOP
        {
            return Err(self.unsupported("this loop"));
        }
        if counted.course != Course::Branching {
            return self.mark_along([&firsts, &seconds, &lasts], turns);
        }
        (0..firsts.len()).try_for_each(|at| {
            let [made, done] = [self.label(), self.label()];
            self.branch_on(
                Num::any(firsts[at][0]),
                IntCC::SignedGreaterThanOrEqual,
                Num::constant(0),
                [made, done],
            );
            let [first, second, last] =
                [&firsts, &seconds, &lasts].map(|cells| cells[at..=at].to_vec());
            let end =
                self.bind(made).and_then(|_| self.mark_along([&first, &second, &last], turns));
            self.merge(done, end)
        })
    }

    /// Marks lines, given their cells at the first turn, the second and the last.
    fn mark_along(&mut self, [firsts, seconds, lasts]: [&Cells; 3], turns: Num) -> Lowered<()> {
        let mut steps = seconds.clone();
        for (step, &first) in steps.iter_mut().flatten().zip(firsts.iter().flatten()) {
            *step = self.ins().isub(*step, first);
        }

        let [long, short, done] = [(); 3].map(|()| self.label());
        let shortest = SHORTEST_LINES[usize::from(firsts.iter().all(|parts| parts.len() > 1))];
        let taken = Num::any(self.read_state(offset_of!(SweepState, line_count)));
        if self.marker().layout.is_wide {
            let (next, room) =
                (self.label(), Num::constant((MOST_LINES - MOST_LINES_IN_A_LOOP) as i64));
            self.branch_on(
                turns,
                IntCC::SignedGreaterThanOrEqual,
                Num::constant(shortest),
                [next, short],
            );
            _ = self.bind(next).and_then(|_| {
                self.unless_many_parts_move(&steps, short)?;
                Ok(self.branch_on(taken, IntCC::SignedLessThan, room, [long, short]))
            });
        } else {
            self.jump(short);
        }
        let end = self.bind(long).map(|_| self.hand_over([firsts, &steps, lasts], turns, taken));
        self.arrive(done, end);
        let end = self.bind(short).map(|_| self.walk([firsts, seconds], &steps, turns));
        self.merge(done, end)
    }

    /// Jumps to `walk` if a move has more than two parts that move, which the solver does not take.
    fn unless_many_parts_move(&mut self, steps: &Cells, walk: Label) -> Lowered<()> {
        steps.iter().filter(|steps| steps.len() > 2).try_for_each(|steps| {
            let moving = steps.iter().try_fold(Num::constant(0), |count, &step| {
                let moves = self.relate(Num::any(step), IntCC::NotEqual, Num::constant(0));
                self.arithmetic(count, Operator::Add, moves)
            })?;
            let few = self.label();
            self.branch_on(moving, IntCC::SignedGreaterThan, Num::constant(2), [walk, few]);
            self.bind(few).map(drop)
        })
    }

    fn hand_over(&mut self, cells: [&Cells; 3], turns: Num, taken: Num) {
        let (state, taken, turns) = (self.body.parameters[0], self.word(taken), self.word(turns));
        self.marker().has_lines = true;
        let lines = self.element(state, taken, size_of::<Line>());
        for (index, parts) in cells[0].iter().enumerate() {
            let line = offset_of!(SweepState, lines) + index * size_of::<Line>();
            let site = self.fresh_key();
            let [site, parts] = [site, parts.len()].map(|it| self.constant(it as i64));
            self.store(lines, line + offset_of!(Line, site), site);
            self.store(lines, line + offset_of!(Line, parts), parts);
            self.store(lines, line + offset_of!(Line, len), turns);
            let fields = [offset_of!(Line, first), offset_of!(Line, step), offset_of!(Line, last)];
            for (field, cells) in fields.into_iter().zip(cells) {
                for (part, &cell) in cells[index].iter().take(MOST_PARTS).enumerate() {
                    self.store(lines, line + field + 8 * part, cell);
                }
            }
        }
        let taken = self.ins().iadd_imm_s(taken, cells[0].len() as i64);
        self.write_state(offset_of!(SweepState, line_count), taken);
    }

    /// Emits one turn of a loop, and gives the cells of its moves instead of marking them.
    pub(super) fn cells_of_turn(
        &mut self,
        turn: impl FnOnce(&mut Self) -> Lowered<()>,
    ) -> Lowered<Cells> {
        let (outer, key) = (self.marker().cells.replace(Vec::new()), self.fresh_key());
        let ended = self.under(key, turn);
        let cells = std::mem::replace(&mut self.marker().cells, outer);
        ended.map(|()| cells.unwrap_or_default())
    }
}
