//! The process that runs `worker.py`, and the messages to it and from it.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use grundy::internal::Meter;
use grundy::{Budget, Error};

use crate::alarm::Alarm;

const PROGRAM: &str = if cfg!(windows) { "python" } else { "python3" };
const OUT_OF_MEMORY: i32 = 3;

pub(crate) type Fields = Vec<Vec<u8>>;

/// Two places in a program, each a line counted from 1 and a byte in it.
pub(crate) type Stretch = [(usize, usize); 2];

/// The program that runs rules in CPython.
pub const WORKER: &str = include_str!("worker.py");

/// Starts a worker in an interpreter that is already running, and returns the way to ask it.
pub type Host = Rc<dyn Fn() -> Session>;
pub(crate) type Session = Box<dyn FnMut(&[&[u8]]) -> Result<Fields, Error>>;

/// Why CPython gave no answer.
pub(crate) enum Failure {
    /// It could not be started, for this reason.
    Missing(String),
    /// The rule raised an exception, or gave something that is no move.
    Mistake(String, Option<Stretch>),
    Error(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The text of a file in an encoding that only CPython knows.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    let reply = Process::start(&Budget::default()).and_then(|mut it| it.ask(&[b"decode", bytes]));
    match reply {
        Ok(fields) => Ok(String::from_utf8_lossy(&fields.concat()).into()),
        Err(Failure::Missing(cause) | Failure::Mistake(cause, _)) => Err(cause),
        Err(Failure::Error(error)) => Err(error.to_string()),
    }
}

pub(crate) fn number(field: &[u8]) -> usize {
    String::from_utf8_lossy(field).parse().unwrap_or_default()
}

pub(crate) struct Process {
    child: Arc<Mutex<Child>>,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    meter: Meter,
    _alarm: Alarm,
}

/// Ends the process, and gives the status with which it had ended by itself.
fn end(child: &Mutex<Child>) -> Option<i32> {
    let mut child = child.lock().ok()?;
    _ = child.kill();
    child.wait().ok()?.code()
}

impl Process {
    pub(crate) fn start(budget: &Budget) -> Result<Self, Failure> {
        let mut command = Command::new(PROGRAM);
        command.args(["-B", "-c", WORKER, &std::process::id().to_string()]);
        #[cfg(target_os = "linux")]
        #[expect(
            unsafe_code,
            reason = "the worker must end with this process, even within one long sum"
        )]
        // SAFETY: between fork and exec it makes one system call, which touches no memory.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                Ok(())
            });
        }
        let missing = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => Failure::Missing(format!("there is no `{PROGRAM}` on PATH")),
            _ => Failure::Missing(format!("`{PROGRAM}` does not start ({error})")),
        };
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(missing)?;
        let (requests, replies) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let child = Arc::new(Mutex::new(child));
        let watched = child.clone();
        let alarm = Alarm::set(budget, move || _ = end(&watched));
        Ok(Self {
            child,
            requests,
            replies: BufReader::new(replies),
            meter: Meter::new(budget),
            _alarm: alarm,
        })
    }

    pub(crate) fn ask(&mut self, request: &[&[u8]]) -> Result<Fields, Failure> {
        let Ok(mut reply) = self.exchange(request) else {
            self.meter.check()?;
            // Its pipes close a moment before it has a status.
            std::thread::sleep(std::time::Duration::from_millis(20));
            return Err(match end(&self.child) {
                Some(OUT_OF_MEMORY) => Error::OutOfMemory.into(),
                _ => Failure::Mistake(format!("`{PROGRAM}` ended before it had answered"), None),
            });
        };
        if let [status, cause, place @ ..] = &reply[..]
            && status == b"error"
        {
            let numbers: Vec<_> = place.iter().map(|field| number(field)).collect();
            let span = numbers.first_chunk().map(|&[a, b, c, d]| [(a, b), (c, d)]);
            return Err(Failure::Mistake(String::from_utf8_lossy(cause).into(), span));
        }
        Ok(reply.split_off(reply.len().min(1)))
    }

    fn exchange(&mut self, request: &[&[u8]]) -> io::Result<Fields> {
        let mut message = (request.len() as u32).to_le_bytes().to_vec();
        for field in request {
            message.extend((field.len() as u32).to_le_bytes());
            message.extend(*field);
        }
        self.requests.write_all(&message)?;
        let field = |this: &mut Self| {
            let mut field = vec![0; this.length()?];
            this.replies.read_exact(&mut field).map(|()| field)
        };
        (0..self.length()?).map(|_| field(self)).collect()
    }

    fn length(&mut self) -> io::Result<usize> {
        let mut bytes = [0; 4];
        self.replies.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes) as usize)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        end(&self.child);
    }
}
