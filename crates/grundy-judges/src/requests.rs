//! The requests behind `grundy judge`.

use std::fmt;

use fastrand::Rng;
use grundy_query::{Context, Request, Result};
use serde::{Deserialize, Serialize};

use crate::generate::Size;
use crate::problems::{PROBLEMS, Problem};

/// Asks for a problem's exact output. [`Problem::answer_stream`] takes an input of any length.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JudgeRequest {
    problem: String,
    input: String,
}

impl Request for JudgeRequest {
    type Answer = String;

    fn answer(self, context: &Context) -> Result<String> {
        Problem::find(&self.problem)?.answer_text(&self.input, &context.budget)
    }
}

/// Asks for a random valid input.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GenerateRequest {
    /// The problem, such as `poj1067`.
    pub problem: String,
    /// How large the input is.
    pub size: Size,
    /// The same seed gives the same input; without one, each is new.
    pub seed: Option<u64>,
}

impl Request for GenerateRequest {
    type Answer = String;

    fn answer(self, context: &Context) -> Result<String> {
        let problem = Problem::find(&self.problem)?;
        let mut random = self.seed.map_or_else(Rng::new, Rng::with_seed);
        Ok(problem.generator.text(&problem.generate(self.size, &mut random, &context.budget)?))
    }
}

/// Asks for the list of problems.
#[derive(Deserialize)]
pub struct ProblemsRequest {}

#[derive(Serialize)]
pub struct Problems {
    problems: &'static [Problem],
}

impl Request for ProblemsRequest {
    type Answer = Problems;

    fn answer(self, _: &Context) -> Result<Problems> {
        Ok(Problems { problems: PROBLEMS })
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.problems.iter().map(|problem| problem.id.len()).max().unwrap_or(0);
        self.problems.iter().try_for_each(|it| writeln!(f, "{:width$}  {}", it.id, it.game))
    }
}
