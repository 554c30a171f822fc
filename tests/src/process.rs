use std::fs;
use std::process::{Child, Command, Output, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::{eventually, wait_until};

/// A running program whose output can be read as it comes. It is killed when dropped.
#[derive(Debug)]
pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Process {
    /// Starts `command`, with no standard input.
    pub fn start(command: &mut Command) -> Self {
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().expect("a temporary file"));
        let handle = |file: &NamedTempFile| file.reopen().expect("a temporary file");
        let child =
            command.stdin(Stdio::null()).stdout(handle(&stdout)).stderr(handle(&stderr)).spawn();
        let child = child.unwrap_or_else(|error| {
            panic!("cannot start {command:?}: {error}; `cargo xtask test` installs what tests need")
        });
        Self { child, stdout, stderr }
    }

    /// The system's number for it.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// What it has printed so far.
    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&read(&self.stdout)).into_owned()
    }

    /// Waits until it has printed `text`.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let printed = eventually(|| self.stdout().contains(text));
        assert!(printed, "{text:?} never came. {}", self.transcript());
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).expect("cannot send the signal");
    }

    /// Waits until it ends.
    #[track_caller]
    pub fn wait(mut self) -> Output {
        wait_until("the program ends", || self.has_ended());
        let status = self.child.wait().expect("it has ended");
        Output { status, stdout: read(&self.stdout), stderr: read(&self.stderr) }
    }

    pub(crate) fn has_ended(&mut self) -> bool {
        self.child.try_wait().expect("cannot watch the program").is_some()
    }

    pub(crate) fn transcript(&self) -> String {
        let stderr = read(&self.stderr);
        format!("It printed:\n{}{}", self.stdout(), String::from_utf8_lossy(&stderr))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read(file: &NamedTempFile) -> Vec<u8> {
    fs::read(file).expect("a temporary file")
}
