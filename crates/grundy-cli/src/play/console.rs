//! Lines from the player: edited on a terminal, and plain from a pipe.

use std::io::{self, IsTerminal, Write};

use grundy_query::Error;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::Out;
use crate::failure::Failure;

pub struct Console(Option<DefaultEditor>);

fn unreadable(cause: impl std::fmt::Display) -> Failure {
    Error::bad_input(format!("cannot read a move: {cause}")).into()
}

impl Console {
    pub fn new() -> Result<Self, Failure> {
        let editor =
            || DefaultEditor::with_config(Config::builder().auto_add_history(true).build());
        let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        is_typed.then(editor).transpose().map(Self).map_err(unreadable)
    }

    /// `None` at the end of the input.
    pub fn read(&mut self, prompt: &str, out: &mut Out) -> Result<Option<String>, Failure> {
        let Some(editor) = &mut self.0 else {
            write!(out, "{prompt}").and_then(|()| out.flush())?;
            let line = io::stdin().lines().next().transpose().map_err(unreadable)?;
            writeln!(out, "{}", line.as_deref().unwrap_or_default())?;
            return Ok(line);
        };
        out.flush()?;
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(grundy::Error::Interrupted.into()),
            Err(error) => Err(unreadable(error)),
        }
    }
}
