//! Judge problems: their exact output, random inputs for them, and stress tests of a solution.
//!
//! This crate is internal to `grundy` and may change in any release.

mod cases;
mod generate;
mod input;
mod problems;
mod requests;
mod stress;

pub use generate::Size;
pub use problems::{PROBLEMS, Problem};
pub use requests::{GenerateRequest, JudgeRequest, ProblemsRequest};
pub use stress::StressRequest;
