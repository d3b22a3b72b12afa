//! The request for `prove`.

use serde::Deserialize;

use super::Request;
use crate::answering::check::Claim;
use crate::answering::prove::{Proving, Verdict, prove};
use crate::answering::table::Subject;
use crate::{Context, GameName, Range, Result};

/// Asks whether a formula holds at every position.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProveRequest {
    /// The game.
    pub game: GameName,
    /// One for each parameter. As text, it may have no end: `0..`. So may that of a setting.
    pub ranges: Vec<Range>,
    /// Python that keeps some of those positions.
    #[serde(rename = "where")]
    pub condition: Option<String>,
    /// Whether whoever moves last loses.
    pub misere: bool,
    /// The formula.
    pub claim: Claim,
    /// Whether the obligations of a proof are wanted.
    pub certificate: bool,
}

impl Request for ProveRequest {
    type Answer = Proving;

    fn answer(self, context: &Context) -> Result<Proving> {
        let subject = Subject {
            condition: self.condition,
            has_formula: true,
            ..Subject::new(self.game, self.misere)
        };
        let mut answer = prove(&subject, &self.ranges, self.claim, context)?;
        if let Verdict::Proved { proof, winning_move, outline } = &mut answer.verdict {
            *proof = answer.statement.proof(outline.as_ref(), winning_move.as_deref());
        }
        if !self.certificate {
            answer.certificate = None;
        }
        Ok(answer)
    }
}
