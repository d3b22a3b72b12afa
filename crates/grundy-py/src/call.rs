//! Running a query without the GIL.
//!
//! The query gets a thread of its own. The caller's thread watches for Ctrl-C and for the end of a
//! survey, and runs whatever needs CPython, so that a user's function is called where it was passed in.

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use grundy_query::{Context, Error, ErrorKind, Host, HostedRule};
use pyo3::exceptions::{PyException, PyRuntimeError};
use pyo3::prelude::*;

use crate::values::{from_python, typed};

const SIGNALS_EVERY: Duration = Duration::from_millis(25);
/// As much as the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

type Fields = Vec<Vec<u8>>;

enum Message<T> {
    Note(String),
    /// A request to one session of one function, and where its reply goes.
    Request {
        rule: usize,
        session: usize,
        is_tentative: bool,
        fields: Fields,
        reply: Sender<Fields>,
    },
    Done(Result<T, Error>),
}

fn host<T: 'static>(rule: usize, is_tentative: bool, caller: Sender<Message<T>>) -> Host {
    // The two kinds of session take every second number.
    let sessions = std::cell::Cell::new(usize::from(is_tentative));
    Rc::new(move || {
        let (session, caller) = (sessions.replace(sessions.get() + 2), caller.clone());
        Box::new(move |fields| {
            let (reply, replied) = mpsc::channel();
            let fields = fields.iter().map(|field| field.to_vec()).collect();
            _ = caller.send(Message::Request { rule, session, is_tentative, fields, reply });
            // The function has raised an exception.
            replied.recv().map_err(|_| grundy_core::Error::Interrupted)
        })
    })
}

/// Tells the query to stop, however its caller leaves.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub fn run<T: Send + 'static>(
    call: &Bound<PyAny>,
    query: impl FnOnce(&Context) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let (py, stop) = (call.py(), StopOnDrop(Arc::default()));
    let (options, is_stopped) = (from_python(&call.getattr("options")?)?, stop.0.clone());
    // The name of each function, and its source if that can be compiled.
    let sources: Vec<(String, Option<String>)> = call.getattr("sources")?.extract()?;
    let (caller, messages) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let answer = typed(&options).map(Context::new).and_then(|mut context| {
            let hosted = |(rule, (name, source))| HostedRule {
                name,
                source,
                host: host(rule, false, caller.clone()),
                tentative_host: host(rule, true, caller.clone()),
            };
            context.hosted = sources.into_iter().enumerate().map(hosted).collect();
            context.budget = context.budget.interrupt(is_stopped);
            let caller = caller.clone();
            context.note = Rc::new(move |note| _ = caller.send(Message::Note(note.into())));
            query(&context)
        });
        _ = caller.send(Message::Done(answer));
    })?;
    let messages = Mutex::new(messages);
    let mut polled = Instant::now();
    loop {
        if polled.elapsed() >= SIGNALS_EVERY {
            py.check_signals()?;
            call.call_method0("poll")?;
            polled = Instant::now();
        }
        let receive = || {
            messages
                .lock()
                .map_or(Err(RecvTimeoutError::Disconnected), |it| it.recv_timeout(SIGNALS_EVERY))
        };
        match py.detach(receive) {
            Ok(Message::Note(note)) => _ = call.call_method1("note", (note,))?,
            Ok(Message::Request { rule, session, is_tentative, fields, reply }) => {
                match call.call_method1("serve", (rule, session, fields)) {
                    Err(error) if is_tentative && error.is_instance_of::<PyException>(py) => {}
                    served => _ = reply.send(served?.extract()?),
                }
            }
            Ok(Message::Done(Ok(answer))) => return Ok(answer),
            Ok(Message::Done(Err(error))) => {
                let is_limit = !matches!(error.kind(), ErrorKind::BadInput | ErrorKind::Cycle);
                return Err(PyErr::from_value(
                    call.call_method1("failure", (is_limit, error.to_string()))?,
                ));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("grundy has a bug: it panicked"));
            }
        }
    }
}
