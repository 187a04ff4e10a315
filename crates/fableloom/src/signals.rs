//! The ways in which the system asks a program to stop.

use std::io;

/// Listens at once, and resolves at Ctrl+C, at `kill`, or when the terminal closes.
#[cfg(unix)]
pub fn stop_request() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let mut hangup = (!ignores_hangup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// Whether the program runs under `nohup`, and so is meant to outlive its terminal.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let from_proc = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.lines().find_map(|line| line.strip_prefix("SigIgn:")).map(str::to_owned)
    };
    let from_ps = || {
        let options = ["-o", "sigignore=", "-p", &std::process::id().to_string()];
        String::from_utf8(std::process::Command::new("ps").args(options).output().ok()?.stdout).ok()
    };
    // SIGHUP is signal 1, and so the mask's lowest bit.
    let ignored = from_proc().or_else(from_ps).and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask & 1 == 1)
}

/// Listens at once, and resolves at Ctrl+C or Ctrl+Break, or when the console closes or the system shuts down.
#[cfg(windows)]
pub fn stop_request() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut pause, mut close, mut shutdown) =
        (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
