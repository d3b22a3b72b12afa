//! How a run fails: the message and the exit status.

use std::io::{self, Write};

use grundy_query::{Error, ErrorKind};

pub const BAD_INPUT: u8 = 2;
pub const LIMIT: u8 = 3;
pub const INTERRUPTED: u8 = 130;

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    Query(Error),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Query(error)
    }
}

impl From<grundy::Error> for Failure {
    fn from(error: grundy::Error) -> Self {
        Self::Query(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Prints the message, and returns the exit status.
    pub fn report(self) -> u8 {
        let (status, message) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => (LIMIT, format!("cannot write the output: {error}")),
            Self::Query(error) => match error.kind() {
                ErrorKind::BadInput => (BAD_INPUT, error.to_string()),
                ErrorKind::TooLarge => (LIMIT, error.to_string()),
                ErrorKind::Memory => (LIMIT, format!("{error}; --max-memory sets it")),
                ErrorKind::Time => (LIMIT, format!("{error}; --timeout sets it")),
                ErrorKind::Interrupted => (INTERRUPTED, error.to_string()),
            },
        };
        tell("error", &message);
        status
    }
}

/// Writes to standard error, which unlike `eprintln!` does not panic if that is closed.
pub fn tell(label: &str, message: &str) {
    _ = writeln!(io::stderr(), "{label}: {message}");
}
