//! The native engine first, and CPython wherever that stops.

use std::rc::Rc;

use grundy_core::words::translated;
use grundy_core::{Budget, Error};
use grundy_syntax::position::not_a_literal;
use grundy_syntax::{FORMULA, Position, Signature, Source, Span};

use crate::halt::{Cause, Halt};
use crate::native::Native;
use crate::options::Options;
use crate::python::Python;
use crate::worker::{Failure, Host};

/// Which engine runs a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// The native one, and CPython where that cannot.
    #[default]
    Auto,
    /// Only the native one.
    Native,
    /// Only CPython.
    Python,
}

/// How a rule is run.
#[derive(Clone)]
pub struct Setup {
    /// Which engine runs it.
    pub choice: Choice,
    /// The memory and time that it may use.
    pub budget: Budget,
    /// The interpreter that holds the rule as a function, of which the source is at best a copy.
    pub host: Option<Host>,
    /// Is told, once, why CPython is needed.
    pub note: Rc<dyn Fn(&str)>,
}

pub(crate) struct Engines {
    pub(crate) source: Source,
    /// The function that lists moves.
    name: &'static str,
    pub(crate) setup: Setup,
    pub(crate) native: Option<Native>,
    pub(crate) python: Option<Python>,
    /// How many positions the native engine was given, and at how many of them it overflowed.
    listed: usize,
    overflows: usize,
}

impl Engines {
    pub(crate) fn new(source: Source, name: &'static str, setup: Setup) -> Self {
        Self { source, name, setup, native: None, python: None, listed: 0, overflows: 0 }
    }

    pub(crate) fn load(&mut self) -> Result<Signature, Error> {
        let halt = match self.setup.choice {
            Choice::Python => None,
            _ if self.setup.host.is_some() && self.source.text().is_empty() => None,
            _ => match Native::load(&self.source, self.name, &self.setup.budget) {
                Ok((native, signature)) => {
                    self.native = Some(native);
                    return Ok(signature);
                }
                Err(halt) => Some(halt),
            },
        };
        self.in_python(halt, None, |python| Ok(python.signature.clone()))
    }

    /// Whether CPython gets all positions, or has had to take many and most.
    pub(crate) fn is_mostly_python(&self) -> bool {
        const MANY_OVERFLOWS: usize = 1000;
        self.native.is_none() || self.overflows > MANY_OVERFLOWS.max(self.listed / 2)
    }

    /// Whether CPython will be asked for most positions that follow.
    pub(crate) fn explores(&self) -> bool {
        /// A few questions are answered alone.
        const FEW: usize = 16;
        self.is_mostly_python() && self.name != FORMULA && self.listed > FEW
    }

    pub(crate) fn list(&mut self, position: &Position, options: &mut Options) -> Result<(), Error> {
        options.clear();
        self.listed += 1;
        let halt = match self.native.as_mut().map(|native| native.list(position, options)) {
            Some(Ok(())) => {
                self.python.iter_mut().for_each(|python| _ = python.take_listed(position));
                return Ok(());
            }
            listed => listed.and_then(Result::err),
        };
        let has_overflowed = matches!(halt, Some(Halt::At(_, Cause::Overflow)));
        options.clear();
        let explores = self.explores();
        self.in_python(halt, Some(position), |python| python.list(position, explores, options))?;
        self.overflows += usize::from(has_overflowed);
        if !has_overflowed {
            self.native = None;
        }
        Ok(())
    }

    /// Ends the worker, unless positions refer to its objects. Another starts when it is needed.
    pub(crate) fn free_memory(&mut self) {
        self.python.take_if(|python| !python.has_objects);
        self.listed = 0;
    }

    /// The value of an expression such as `Heap(3)`, if the native engine has records and can tell.
    fn evaluate_natively(&self, text: &str) -> Option<Position> {
        self.native.as_ref()?.module().program().records.first()?;
        let source = self.source.with_formula("", &["__unused".into()], text, false).ok()?;
        let (mut native, _) = Native::load(&source, FORMULA, &self.setup.budget).ok()?;
        let mut options = Options::new(&self.setup.budget);
        native.list(&Position::from_point(&[0]), &mut options).ok()?;
        options.parts().next().filter(|_| options.has_no_splits()).map(Position::from_bytes)
    }

    pub(crate) fn evaluate(&mut self, text: &str) -> Result<Position, Error> {
        if let Some(position) = self.evaluate_natively(text) {
            return Ok(position);
        }
        if self.setup.choice == Choice::Native {
            return Err(not_a_literal(&say!("only CPython reads other expressions")));
        }
        self.start().and_then(|python| python.evaluate(text)).map_err(|failure| match failure {
            Failure::Mistake(cause, _) if !cause.starts_with("NameError") => Error::Invalid(cause),
            Failure::Missing(cause) | Failure::Mistake(cause, _) => not_a_literal(&cause),
            Failure::Error(error) => error,
        })
    }

    fn start(&mut self) -> Result<&mut Python, Failure> {
        let load =
            || Python::load(&self.source, self.name, self.setup.host.as_ref(), &self.setup.budget);
        let python = self.python.take().map_or_else(load, Ok)?;
        Ok(self.python.insert(python))
    }

    /// Has CPython do what the native engine stopped at. If it fails too, its error is the one.
    fn in_python<T>(
        &mut self,
        halt: Option<Halt>,
        position: Option<&Position>,
        task: impl FnOnce(&mut Python) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let halt = match halt {
            Some(Halt::Error(error)) => return Err(error),
            Some(Halt::At(span, cause)) => Some((span, cause)),
            None => None,
        };
        let is_first = self.overflows == 0;
        let done = match self.setup.choice {
            Choice::Native => Err(Failure::Missing(say!("--engine native rules that out"))),
            _ => self.start().and_then(task),
        };
        let done = done.map_err(|failure| self.explain(failure, halt.as_ref(), position))?;
        // In a browser CPython runs every rule, so that is no news.
        if is_first
            && self.setup.host.is_none()
            && cfg!(not(target_family = "wasm"))
            && let Some((span, cause)) = halt
        {
            let note = say!("CPython runs this, more slowly: {}", need(&cause));
            (self.setup.note)(&self.source.point(&note, span));
        }
        Ok(done)
    }

    pub(crate) fn explain(
        &self,
        failure: Failure,
        halt: Option<&(Span, Cause)>,
        position: Option<&Position>,
    ) -> Error {
        let at = position.map(|it| say!("at position {}: ", it.brief())).unwrap_or_default();
        let (text, span) = match (failure, halt) {
            (Failure::Error(error), _) => return error,
            (Failure::Mistake(cause, stretch), _) => {
                (format!("{at}{cause}"), stretch.map(|it| self.source.span(it)))
            }
            (Failure::Missing(_), Some((span, Cause::Raise(cause)))) => {
                (format!("{at}{}", translated(cause)), Some(*span))
            }
            (Failure::Missing(why), Some((span, cause))) => {
                let is_chosen = self.setup.choice == Choice::Native;
                let remedy = translated(if is_chosen {
                    ""
                } else {
                    "; change this line, or install Python 3"
                });
                let need = need(cause);
                (say!("{at}{need}, so this needs CPython, but {why}{remedy}"), Some(*span))
            }
            (Failure::Missing(why), None) if self.setup.host.is_some() => {
                (say!("its source cannot be compiled, so it needs CPython, but {why}"), None)
            }
            (Failure::Missing(why), None) => {
                (say!("{why}; install Python 3, or leave out --engine python"), None)
            }
        };
        Error::Invalid(match span {
            Some(span) => self.source.point(&text, span),
            None => format!("{}: {text}", self.source.name()),
        })
    }
}

fn need(cause: &Cause) -> String {
    match cause {
        Cause::Overflow => say!("an integer grows past 64 bits"),
        Cause::Raise(what) | Cause::Unsupported(what) => {
            say!("the native engine does not run {}", translated(what))
        }
    }
}
