//! A rule's moves, from whichever engine can give them.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use grundy::{Budget, Error, Flow, Game};
use smallvec::SmallVec;

use crate::native::{Halt, Native};
use crate::position::Literal;
use crate::python::{Failure, Python};
use crate::runtime::{Cause, Options};
use crate::source::{FORMULA, Source, Span};
use crate::{Position, Signature};

/// Which engine runs a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Is told, once, why CPython is needed.
    pub note: Rc<dyn Fn(&str)>,
}

/// A rule whose module has run. Clones share its engines.
#[derive(Clone)]
pub struct Rule(Rc<Shared>);

struct Shared {
    engines: RefCell<Engines>,
    signature: Signature,
    /// A visitor may ask for more moves, so each listing has a list of its own.
    spare: RefCell<Vec<Options>>,
    /// Where play was when the budget ran out.
    whereabouts: Cell<Option<String>>,
}

struct Engines {
    source: Source,
    /// The function that lists moves.
    name: &'static str,
    setup: Setup,
    native: Option<Native>,
    python: Option<Python>,
    /// How many positions the native engine was given, and at how many of them it overflowed.
    listed: usize,
    overflows: usize,
}

impl Rule {
    /// Runs the module's code, and finds its `moves`.
    pub fn open(source: Source, setup: Setup) -> Result<Self, Error> {
        Self::with_entry(source, "moves", setup)
    }

    /// The rule whose one move is the value of a formula over `parameters`, or its truth. The
    /// formula sees the names of `source`, and messages call it `flag`.
    pub fn formula(
        source: &Source,
        [flag, formula]: [&str; 2],
        parameters: &[String],
        is_condition: bool,
        setup: Setup,
    ) -> Result<Self, Error> {
        Self::with_entry(
            source.with_formula(flag, parameters, formula, is_condition)?,
            FORMULA,
            setup,
        )
    }

    fn with_entry(source: Source, name: &'static str, setup: Setup) -> Result<Self, Error> {
        let mut engines =
            Engines { source, name, setup, native: None, python: None, listed: 0, overflows: 0 };
        let signature = engines.load()?;
        if !(1..=signature.names.len() + 1).any(|count| signature.takes(count)) {
            let name = engines.source.name();
            return Err(Error::Invalid(format!(
                "{name}: `moves` needs a parameter, as in `def moves(n):`"
            )));
        }
        let (engines, (spare, whereabouts)) = (RefCell::new(engines), Default::default());
        Ok(Self(Rc::new(Shared { engines, signature, spare, whereabouts })))
    }

    /// The parameters of `moves`.
    pub fn signature(&self) -> &Signature {
        &self.0.signature
    }

    /// The program.
    pub fn source(&self) -> Source {
        self.0.engines.borrow().source.clone()
    }

    /// Whether CPython has had a part in the answers so far.
    pub fn used_python(&self) -> bool {
        self.0.engines.borrow().python.is_some()
    }

    /// Reads the arguments of `moves`, as Python writes them.
    pub fn read(&self, text: &str) -> Result<Position, Error> {
        let position = match Literal::read(text)? {
            Some(literal) => literal.position(),
            None => self.0.engines.borrow_mut().evaluate(text)?,
        };
        let signature = self.signature();
        if signature.arguments(&position).is_none() {
            let example =
                (1..=signature.required).map(|it| it.to_string()).collect::<Vec<_>>().join(",");
            return Err(Error::Invalid(format!(
                "`{signature}` takes {} arguments, joined by commas as in `{example}`",
                signature.required
            )));
        }
        Ok(position)
    }

    /// Gets ready to list these positions, which saves CPython time.
    pub fn expect(&self, positions: &[Position]) -> Result<(), Error> {
        let engines = &mut *self.0.engines.borrow_mut();
        let explores = engines.explores();
        let (None, Some(python)) = (&engines.native, &mut engines.python) else { return Ok(()) };
        python.expect(positions, explores).map_err(|failure| engines.explain(failure, None, None))
    }

    /// Where play was when the budget last ran out, as a sentence.
    pub fn take_whereabouts(&self) -> Option<String> {
        self.0.whereabouts.take()
    }

    pub(crate) fn set_whereabouts(&self, sentence: String) {
        self.0.whereabouts.set(Some(sentence));
    }

    /// The native engine, as long as it is in use.
    pub(crate) fn native(&self) -> Option<RefMut<'_, Native>> {
        RefMut::filter_map(self.0.engines.borrow_mut(), |engines| engines.native.as_mut()).ok()
    }

    pub(crate) fn list(&self, from: &Position, options: &mut Options) -> Result<(), Error> {
        let listed = self.0.engines.borrow_mut().list(from, options);
        listed.inspect_err(|_| {
            self.set_whereabouts(format!("the rule was at position {}", from.brief()))
        })
    }

    fn visit_moves(
        &self,
        from: &Position,
        options: &mut Options,
        mut visit: impl FnMut(&[Position]) -> Flow,
    ) -> Flow {
        self.list(from, options)?;
        let mut parts = SmallVec::<[Position; 2]>::new();
        (0..options.len()).try_for_each(|index| {
            parts.clear();
            options.get(index).for_each(|part| parts.push(Position::from_bytes(part)));
            visit(&parts)
        })
    }
}

impl Game for Rule {
    type Position = Position;

    fn moves(&self, from: &Position, visit: impl FnMut(&[Position]) -> Flow) -> Flow {
        let spare = self.0.spare.borrow_mut().pop();
        let mut options =
            spare.unwrap_or_else(|| Options::new(&self.0.engines.borrow().setup.budget));
        let flow = self.visit_moves(from, &mut options, visit);
        self.0.spare.borrow_mut().push(options);
        flow
    }
}

impl Engines {
    fn load(&mut self) -> Result<Signature, Error> {
        let halt = match self.setup.choice {
            Choice::Python => None,
            _ if self.source.host().is_some() && self.source.text().is_empty() => None,
            _ => match Native::load(&self.source, self.name, &self.setup.budget) {
                Ok(native) => return Ok(self.native.insert(native).signature.clone()),
                Err(halt) => Some(halt),
            },
        };
        self.in_python(halt, None, |python| Ok(python.signature.clone()))
    }

    /// Whether CPython will be asked for every position that follows.
    fn explores(&self) -> bool {
        /// A few questions are answered alone.
        const FEW: usize = 16;
        self.native.is_none() && self.name != FORMULA && self.listed > FEW
    }

    fn list(&mut self, position: &Position, options: &mut Options) -> Result<(), Error> {
        /// CPython takes all positions once it has had so many, and most.
        const MANY_OVERFLOWS: usize = 1000;
        options.clear();
        self.listed += 1;
        let halt = match self.native.as_mut().map(|native| native.list(position, options)) {
            Some(Ok(())) => return Ok(()),
            listed => listed.and_then(Result::err),
        };
        let has_overflowed = matches!(halt, Some(Halt::At(_, Cause::Overflow)));
        options.clear();
        let explores = self.explores();
        self.in_python(halt, Some(position), |python| python.list(position, explores, options))?;
        self.overflows += usize::from(has_overflowed);
        if !has_overflowed || self.overflows > MANY_OVERFLOWS.max(self.listed / 2) {
            self.native = None;
        }
        Ok(())
    }

    fn evaluate(&mut self, text: &str) -> Result<Position, Error> {
        if self.setup.choice == Choice::Native {
            return Err(Literal::refusal("only CPython reads other expressions"));
        }
        self.start().and_then(|python| python.evaluate(text)).map_err(|failure| match failure {
            Failure::Missing(cause) | Failure::Mistake(cause, _) => Literal::refusal(&cause),
            Failure::Error(error) => error,
        })
    }

    fn start(&mut self) -> Result<&mut Python, Failure> {
        let python = match self.python.take() {
            Some(python) => python,
            None => Python::load(&self.source, self.name, &self.setup.budget)?,
        };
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
            Choice::Native => Err(Failure::Missing("--engine native rules that out".into())),
            _ => self.start().and_then(task),
        };
        let done = done.map_err(|failure| self.explain(failure, halt.as_ref(), position))?;
        if let Some((span, cause)) = halt.filter(|_| is_first && self.source.host().is_none()) {
            let note = format!("CPython runs this, more slowly: {}", need(&cause));
            (self.setup.note)(&self.source.point(&note, span));
        }
        Ok(done)
    }

    fn explain(
        &self,
        failure: Failure,
        halt: Option<&(Span, Cause)>,
        position: Option<&Position>,
    ) -> Error {
        let at = position.map(|it| format!("at position {}: ", it.brief())).unwrap_or_default();
        let (text, span) = match (failure, halt) {
            (Failure::Error(error), _) => return error,
            (Failure::Mistake(cause, span), _) => (format!("{at}{cause}"), span),
            (Failure::Missing(_), Some((span, Cause::Raise(cause)))) => {
                (format!("{at}{cause}"), Some(*span))
            }
            (Failure::Missing(why), Some((span, cause))) => {
                let remedy = if self.setup.choice == Choice::Native {
                    ""
                } else {
                    "; change this line, or install Python 3"
                };
                (
                    format!("{at}{}, so this needs CPython, but {why}{remedy}", need(cause)),
                    Some(*span),
                )
            }
            (Failure::Missing(why), None) if self.source.host().is_some() => {
                (format!("its source cannot be compiled, so it needs CPython, but {why}"), None)
            }
            (Failure::Missing(why), None) => {
                (format!("{why}; install Python 3, or leave out --engine python"), None)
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
        Cause::Overflow => "an integer grows past 64 bits".into(),
        Cause::Raise(what) | Cause::Unsupported(what) => {
            format!("the native engine does not run {what}")
        }
    }
}
