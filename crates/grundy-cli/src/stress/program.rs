//! Running the user's program on one input, within limits.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use grundy::Budget;
use grundy::internal::Meter;
use grundy_query::{Error, Result};

const MOST_ERROR_BYTES: u64 = 4000;

pub struct Program {
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

pub enum Ending {
    Status(ExitStatus),
    TooSlow,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// A process, which ends with all that it has started when this is dropped.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn read_some(source: impl Read, most: u64) -> String {
    let mut bytes = Vec::new();
    // A pipe that breaks has given all that there is.
    _ = source.take(most).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

impl Program {
    pub fn run(&self, input: &str, most_output: usize, budget: &Budget) -> Result<Run> {
        let failed =
            |error| Error::bad_input(format!("cannot run {}: {error}", self.command[0].display()));
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut family = Family(command.spawn().map_err(failed)?);
        let pipes = family.0.stdin.take().zip(family.0.stdout.take()).zip(family.0.stderr.take());
        let ((mut stdin, stdout), mut stderr) = pipes.expect("all three are piped");

        let (start, meter) = (Instant::now(), Meter::new(budget));
        thread::scope(|scope| {
            let mut family = family;
            // The program need not read it all.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            let output = scope.spawn(|| read_some(stdout, most_output as u64));
            let errors = scope.spawn(move || {
                let errors = read_some(&mut stderr, MOST_ERROR_BYTES);
                _ = std::io::copy(&mut stderr, &mut std::io::sink());
                errors
            });
            let ending = loop {
                meter.check()?;
                match family.0.try_wait().map_err(failed)? {
                    Some(status) => break Ending::Status(status),
                    None if start.elapsed() > self.time_limit => break Ending::TooSlow,
                    None => thread::sleep((start.elapsed() / 8).min(Duration::from_millis(20))),
                }
            };
            drop(family);
            let [mut output, errors] =
                [output, errors].map(|reader| reader.join().unwrap_or_default());
            if output.len() < most_output {
                return Ok(Run { ending, output, errors });
            }
            output.truncate(output.floor_char_boundary(200));
            Ok(Run { ending: Ending::TooMuchOutput, output, errors })
        })
    }
}
