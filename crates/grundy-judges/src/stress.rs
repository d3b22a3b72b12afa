//! A user's solution against a problem's own output, on random inputs.

mod program;
mod report;
mod shrink;

use std::path::PathBuf;

use fastrand::Rng;
use grundy_core::Budget;
use grundy_query::{Context, Error, ErrorKind, Request, Result};
use serde::Deserialize;
use web_time::{Duration, Instant};

use self::program::{Program, Run};
use self::report::{Counterexample, Fault, Report, difference};
use crate::generate::{Size, Tape};
use crate::problems::Problem;

/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Asks for a small input on which a program is wrong, crashes or hangs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StressRequest {
    /// The problem, such as `poj1067`.
    pub problem: String,
    /// The program and its arguments. No shell reads them.
    pub command: Vec<PathBuf>,
    /// How many inputs to try; the last few are at the judge's limits.
    pub runs: std::num::NonZeroU32,
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// How long the program may take on one input.
    #[serde(deserialize_with = "grundy_query::seconds")]
    pub time_limit: Option<Duration>,
}

impl Request for StressRequest {
    type Answer = Report;

    fn answer(self, context: &Context) -> Result<Report> {
        let (problem, runs) = (Problem::find(&self.problem)?, self.runs.get());
        if self.command.is_empty() {
            return Err(Error::bad_input("the command is missing"));
        }
        let program =
            Program { command: self.command, time_limit: self.time_limit.unwrap_or(Duration::MAX) };
        let tester = Tester { problem, program, budget: &context.budget };
        let mut random = Rng::with_seed(self.seed);
        for run in 0..runs {
            let size = match run {
                _ if runs - run <= runs.min(300) / 50 => Size::Limit,
                _ if run < runs / 10 || run % 2 == 0 => Size::Small,
                _ => Size::Wide,
            };
            let cases = problem.generate(size, &mut random, tester.budget)?;
            if let Some(first) = tester.try_on(&cases)? {
                let counterexample = Some(tester.shrunk(cases, first)?);
                return Ok(Report { holds: false, counterexample, runs });
            }
        }
        Ok(Report { holds: true, counterexample: None, runs })
    }
}

struct Tester<'a> {
    problem: &'a Problem,
    program: Program,
    budget: &'a Budget,
}

impl Tester<'_> {
    fn try_on(&self, cases: &[Tape]) -> Result<Option<Counterexample>> {
        let input = self.problem.generator.text(cases);
        let expected = self.problem.answer_text(&input, self.budget)?;
        let most_output = expected.len().saturating_mul(4).saturating_add(1 << 16);
        let Run { status, mut output, errors } =
            self.program.run(&input, most_output, self.budget)?;
        let (fault, says) = match status {
            _ if output.len() >= most_output => {
                output.truncate(output.floor_char_boundary(200));
                (Fault::Wrong, "it prints far too much".into())
            }
            None => (Fault::Hang, format!("it does not end within {:?}", self.program.time_limit)),
            Some(status) if !status.success() => (Fault::Crash, format!("it fails ({status})")),
            _ if output.split_whitespace().eq(expected.split_whitespace()) => return Ok(None),
            _ => (Fault::Wrong, difference(&expected, &output)),
        };
        Ok(Some(Counterexample { fault, says, input, expected, output, errors }))
    }

    /// The smallest input that is found with the same fault.
    fn shrunk(&self, cases: Vec<Tape>, mut found: Counterexample) -> Result<Counterexample> {
        let deadline = Instant::now() + SHRINKING_TIME;
        let shrinking = shrink::shrink(cases, |cases| {
            if Instant::now() > deadline {
                return Err(grundy_core::Error::OutOfTime.into());
            }
            let input = self.problem.generator.text(cases);
            if input.len() > found.input.len() || input == found.input {
                return Ok(input == found.input);
            }
            let smaller = self.try_on(cases)?.filter(|smaller| smaller.fault == found.fault);
            Ok(smaller.map(|smaller| found = smaller).is_some())
        });
        match shrinking {
            Err(error) if error.kind() == ErrorKind::Time => Ok(found),
            ended => ended.map(|()| found),
        }
    }
}
