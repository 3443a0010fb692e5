//! The real binary, running.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use super::waiting::PATIENCE;
use super::{Discord, eventually};

/// It is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(mut command: Command, log: &Path) -> Self {
        let log = File::options().create(true).append(true).open(log).unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log);
        Self(command.spawn().unwrap())
    }

    /// Returns once it has identified.
    pub async fn start(discord: &Discord, command: Command, log: &Path) -> Self {
        let before = discord.state().identifies.len();
        let process = Self::spawn(command, log);
        discord.identified_after(before).await;
        process
    }

    pub fn signal(&self, name: &str) {
        signal(self.0.id(), name);
    }

    pub async fn ended(&mut self) -> ExitStatus {
        eventually("it ends", async || self.0.try_wait().unwrap().is_some()).await;
        self.0.wait().unwrap()
    }

    /// A figure from Linux's `/proc`, such as `VmRSS`.
    pub fn megabytes(&self, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        kilobytes.unwrap().parse::<u64>().unwrap() / 1024
    }

    /// Waits until it has done what it does at its start, so that a benchmark times none of that.
    pub async fn settled(&self) {
        let is_idle = async || {
            let before = self.cpu();
            tokio::time::sleep(Duration::from_millis(200)).await;
            self.cpu() == before
        };
        eventually("it is idle", is_idle).await;
    }

    /// User and system time so far, from Linux's `/proc`.
    pub fn cpu(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let ticks = stat.split(' ').skip(13).take(2).flat_map(str::parse::<u64>);
        Duration::from_millis(10 * ticks.sum::<u64>())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn signal(process: u32, name: &str) {
    let mut kill = Command::new("/bin/sh");
    kill.args(["-c", &format!("kill -{name} {process}")]);
    kill.status().unwrap();
}

/// Runs a command to its end, with this input.
pub fn output(command: &mut Command, input: impl Into<Vec<u8>>) -> Output {
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let id = child.id();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.into();
    let (done, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || stdin.write_all(&input));
    std::thread::spawn(move || done.send(child.wait_with_output().unwrap()));
    ended.recv_timeout(PATIENCE).unwrap_or_else(|_| {
        signal(id, "KILL");
        panic!("{command:?} does not end");
    })
}

/// The exit status, and all that was printed.
pub fn piped(command: &mut Command, input: &str) -> (i32, String) {
    let output = output(command, input);
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), said)
}
