//! The values of a rule whose positions are a few integers, in an array.
//!
//! Compiled code sweeps the cells. Where one needs a cell that has no value yet, a depth-first
//! search here takes over, on its own stack. The table grows to hold whatever play reaches.

mod grid;
mod lines;
mod marks;
mod threads;
mod window;

use std::time::Instant;

use grundy_core::{Budget, Error, Meter};
use grundy_syntax::Position;

use crate::halt::Halt;
use crate::native::{Code, Native};
use crate::region::{LONGEST_SWEEP, Point, Stretch};
use crate::runtime::sweep_state::{KNOWN, Layout, Line, SPARE_STAMPS, Status, SweepState};
use grid::{Grid, ON_PATH};
use lines::Lines;
use marks::Marks;
use threads::Pace;

/// A table that was not asked for has at most this many cells.
const MOST_CELLS: usize = 1 << 26;
const BYTES_PER_STRAY_MOVE: usize = 256;
const MOST_MISSES: usize = 1 << 20;

/// Why a table was not filled.
pub(crate) enum Trouble {
    Error(Error),
    /// The rule stopped at the last position of the path.
    Halted,
    /// Play strays too far for a table.
    Sparse,
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<Halt> for Trouble {
    fn from(halt: Halt) -> Self {
        if let Halt::Error(error) = halt { Self::Error(error) } else { Self::Halted }
    }
}

/// What became of a run of the rule at one cell.
enum Turn {
    Valued,
    /// It needs the cells in `misses` first.
    Missed,
    /// The table must change to this.
    Outgrown(Layout),
}

struct Task {
    cell: usize,
    /// How often the rule has run there. Each time it may note more misses, so that the runs are few.
    tries: u32,
}

pub(crate) struct Dense {
    grid: Grid,
    code: Code,
    /// The sweep that notes many misses, once it is needed.
    noting: Option<Code>,
    state: Box<SweepState>,
    marks: Marks,
    misses: Vec<usize>,
    tasks: Vec<Task>,
    lines: Lines,
    pub(crate) lines_met: usize,
    pub(crate) pace: Pace,
    /// Whether all cells will be visited.
    is_whole: bool,
    most_cells: usize,
    /// How deep play may go once it has left the numbers that it began with.
    stray_depth: usize,
    meter: Meter,
}

impl Dense {
    /// A table from 0 to the corners of a stretch. All cells between them are `wanted`, or else just a few.
    pub(crate) fn new(
        native: &mut Native,
        stretch: Stretch,
        wanted: usize,
        finds_lines: bool,
        budget: &Budget,
    ) -> Result<Self, Trouble> {
        let ends = stretch.first.iter().zip(&stretch.last).take(stretch.axes);
        let bounds = ends.map(|(&first, &last)| (first.min(0), last.max(0))).collect();
        let mut layout = Layout { bounds, finds_lines, expects_small: true, ..Layout::default() };
        let most_cells = wanted.saturating_mul(16).max(MOST_CELLS);
        if layout.cells().is_none_or(|cells| cells > most_cells) {
            return Err(Trouble::Sparse);
        }
        let code = native.sweep_for(&mut layout).map_err(|_| Trouble::Sparse)?;
        let is_whole = layout.cells().is_some_and(|cells| cells / 4 <= wanted);
        let grid = Grid::new(layout, is_whole, budget).map_err(|_| Trouble::Sparse)?;
        let meter = Meter::new(budget);
        let mut dense = Self {
            grid,
            code,
            noting: None,
            state: Box::new(SweepState { one: 1, ..SweepState::default() }),
            marks: Marks::default(),
            misses: vec![0],
            tasks: Vec::new(),
            lines: Lines::new(budget),
            lines_met: 0,
            pace: Pace::default(),
            is_whole,
            most_cells,
            stray_depth: meter.unclaimed() / BYTES_PER_STRAY_MOVE,
            meter,
        };
        dense.raise_limit(64)?;
        Ok(dense)
    }

    pub(crate) fn axes(&self) -> usize {
        self.grid.layout.bounds.len()
    }

    /// The positions that were under way when it last failed, from the start of play.
    pub(crate) fn path(&self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        self.tasks.iter().filter(|task| task.tries > 0).map(|task| self.grid.point(task.cell))
    }

    pub(crate) fn known(&self, point: &Point) -> Option<u32> {
        let cell = self.grid.get(self.grid.cell(point)?);
        (cell & KNOWN != 0).then_some(cell & !KNOWN)
    }

    /// Computes the cells of a stretch, and appends their values.
    pub(crate) fn fill(
        &mut self,
        native: &mut Native,
        stretch: Stretch,
        values: &mut Vec<u32>,
    ) -> Result<(), Trouble> {
        assert!(stretch.count <= LONGEST_SWEEP);
        self.abandon();
        self.fill_ahead(native, stretch);
        let started = Instant::now();
        match self.compute(native, stretch) {
            Err(Trouble::Halted) if self.grid.layout.expects_small => {
                self.change(native, Layout { expects_small: false, ..self.grid.layout.clone() })?;
                self.compute(native, stretch)?;
            }
            computed => computed?,
        }
        self.pace.note(stretch.count, started.elapsed());
        self.grid.copy(stretch, values);
        Ok(())
    }

    fn compute(&mut self, native: &mut Native, stretch: Stretch) -> Result<(), Trouble> {
        self.abandon();
        for corner in [stretch.first, stretch.last] {
            if self.grid.cell(&corner).is_none() {
                self.change(native, self.holding(&corner)?)?;
            }
        }
        let mut rest = stretch;
        while rest.count > 0 {
            (self.state.first, self.state.last) = (rest.first, rest.last);
            let turn = self.run(native, &mut rest, 1);
            let cell = self.grid.cell(&rest.at).unwrap_or_default();
            let outgrown = match turn {
                Ok(Turn::Valued) => None,
                Ok(Turn::Outgrown(layout)) => Some(layout),
                Ok(Turn::Missed) => self.search(native, cell)?,
                Err(trouble) => {
                    self.tasks.push(Task { cell, tries: 1 });
                    return Err(trouble);
                }
            };
            outgrown.map_or(Ok(()), |layout| self.change(native, layout))?;
        }
        Ok(())
    }

    /// Values a cell and all that it needs, unless the table must change first.
    fn search(&mut self, native: &mut Native, cell: usize) -> Result<Option<Layout>, Trouble> {
        self.tasks.push(Task { cell, tries: 0 });
        while let Some(task) = self.tasks.last_mut() {
            let Task { cell, tries } = *task;
            if self.grid.get(cell) & KNOWN != 0 {
                self.tasks.pop();
                continue;
            }
            task.tries += 1;
            self.grid.set(cell, ON_PATH);
            self.meter.work(16)?;
            if self.tasks.len() > self.stray_depth && self.strays() {
                return Err(Error::OutOfMemory.into());
            }
            let mut alone = Stretch::single(self.axes(), self.grid.point(cell));
            let most_misses = 4usize.saturating_pow(tries.saturating_sub(3)).min(MOST_MISSES);
            match self.run(native, &mut alone, most_misses)? {
                Turn::Valued => {}
                Turn::Outgrown(layout) => return Ok(Some(layout)),
                Turn::Missed => {
                    for &cell in self.misses[..self.state.miss_count].iter().rev() {
                        let is_repeated = self.grid.get(cell) == ON_PATH;
                        let task = Task { cell, tries: is_repeated.into() };
                        self.meter.push(&mut self.tasks, task)?;
                        if is_repeated {
                            return Err(Error::Cycle.into());
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    fn strays(&self) -> bool {
        let position =
            |task: &Task| Position::from_point(&self.grid.point(task.cell)[..self.axes()]);
        let ends = self.tasks.first().zip(self.tasks.last());
        self.tasks.len().is_multiple_of(1024)
            && ends.is_some_and(|(first, last)| position(last).strays_from(&position(first)))
    }

    /// Sweeps until the stretch ends or a cell needs more than marks. It is left at that cell.
    #[inline]
    fn run(
        &mut self,
        native: &mut Native,
        stretch: &mut Stretch,
        most_misses: usize,
    ) -> Result<Turn, Trouble> {
        if self.misses.len() < most_misses {
            self.misses.resize(most_misses, 0);
        }
        let code = match self.noting {
            _ if most_misses == 1 => self.code,
            Some(code) => code,
            None => {
                let mut layout = Layout { notes_misses: true, ..self.grid.layout.clone() };
                let code = native.sweep_for(&mut layout).map_err(|_| Trouble::Sparse)?;
                if layout.is_wide != self.grid.layout.is_wide {
                    return Err(Trouble::Sparse);
                }
                *self.noting.insert(code)
            }
        };
        (self.state.at, self.state.left, self.state.most_misses) =
            (stretch.at, stretch.count, most_misses);
        let turn = loop {
            let state = &mut *self.state;
            self.marks.lend_to(state);
            state.table = self.grid.address();
            state.misses = self.misses.as_mut_ptr().expose_provenance();
            #[expect(unsafe_code, reason = "it runs compiled code")]
            // SAFETY: the code was made for the grid's layout, which holds the stretch. Its values are
            // below the limit, there is a stamp for each and the spare ones, and room for so many misses.
            let turn = match unsafe { native.sweep(code, state) } {
                Ok(status) if status == Status::Done as i64 => break Ok(Turn::Valued),
                Ok(status) if status == Status::Outside as i64 => {
                    self.holding(&self.state.outside).map(Turn::Outgrown)
                }
                Ok(_) => self.finish_cell(),
                Err(halt) => Err(halt.into()),
            };
            match turn {
                Ok(Turn::Valued) if self.state.left > 1 => continue,
                Ok(Turn::Valued) => self.state.left = 0,
                _ => {}
            }
            break turn;
        };
        (stretch.at, stretch.count) = (self.state.at, self.state.left);
        turn
    }

    /// Takes over at a cell where the sweep paused.
    fn finish_cell(&mut self) -> Result<Turn, Trouble> {
        let state = &mut *self.state;
        if state.miss_count > 0 {
            return Ok(Turn::Missed);
        }
        let Some(cells) = self.grid.wide_cells() else {
            return Ok(Turn::Outgrown(Layout { is_wide: true, ..self.grid.layout.clone() }));
        };
        let lines = lines::joined(&mut state.lines.0[..state.line_count]);
        self.lines_met += lines.len();
        self.marks.stamp = state.stamp as u32;
        let Some(value) = self.lines.mex(lines, cells, &mut self.marks)? else {
            let missing = lines.iter().flat_map(Line::cells).filter(|&it| cells[it] & KNOWN == 0);
            let room = self.misses[..state.most_misses].iter_mut();
            state.miss_count = room.zip(missing).map(|(miss, cell)| *miss = cell).count();
            return Ok(Turn::Missed);
        };
        if value >= state.limit {
            self.raise_limit(2 * value)?;
        }
        self.grid.set(self.grid.cell(&self.state.at).unwrap_or_default(), value as u32 | KNOWN);
        Ok(Turn::Valued)
    }

    fn raise_limit(&mut self, limit: usize) -> Result<(), Error> {
        if limit > KNOWN as usize {
            return Err(Error::TooLarge(say!("a rule's values are below 2^31")));
        }
        self.meter.reserve(&mut self.marks.seen, limit + SPARE_STAMPS)?;
        self.marks.seen.resize(limit + SPARE_STAMPS, 0);
        self.state.limit = limit;
        Ok(())
    }

    /// A layout that holds one more point, with room to spare if there is any.
    fn holding(&self, point: &Point) -> Result<Layout, Trouble> {
        let grown = |factor: i64| {
            let grown = |(&(first, last), &wanted): (&(i64, i64), &i64)| {
                let spare = (last - first + 8) * factor / 2;
                let first = if wanted < first { wanted.min(first - spare) } else { first };
                (first, if wanted > last { wanted.max(last + spare) } else { last })
            };
            let bounds = self.grid.layout.bounds.iter().zip(point).map(grown).collect();
            Layout { bounds, ..self.grid.layout }
        };
        let fits = |layout: &Layout| layout.cells().is_some_and(|cells| cells <= self.most_cells);
        [6, 2, 1].into_iter().map(grown).find(fits).ok_or(Trouble::Sparse)
    }

    fn abandon(&mut self) {
        for Task { cell, .. } in self.tasks.drain(..) {
            if self.grid.get(cell) == ON_PATH {
                self.grid.set(cell, 0);
            }
        }
    }

    fn change(&mut self, native: &mut Native, mut layout: Layout) -> Result<(), Trouble> {
        let code = native.sweep_for(&mut layout).map_err(|_| Trouble::Sparse)?;
        self.is_whole &= layout.bounds == self.grid.layout.bounds;
        let is_whole = self.is_whole;
        let mut grid =
            Grid::new(layout, is_whole, self.meter.budget()).map_err(|_| Trouble::Sparse)?;
        grid.take_values(&self.grid);
        (self.grid, self.code, self.lines) = (grid, code, Lines::new(self.meter.budget()));
        self.tasks.clear();
        self.noting = None;
        Ok(())
    }
}
