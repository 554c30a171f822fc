//! Ctrl-C and SIGTERM end a run as closing the window does.

use std::sync::atomic::{AtomicBool, Ordering};

// Signals belong to the whole process, so their state does too.
static WATCHING: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

/// While this lives, a signal asks the game to stop. Afterwards it ends the process as usual.
pub(crate) struct Interrupt(());

impl Interrupt {
    pub fn watch() -> Self {
        WATCHING.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        {
            static LISTEN: std::sync::Once = std::sync::Once::new();
            LISTEN.call_once(|| {
                listen().unwrap_or_else(|error| log::warn!("cannot catch Ctrl-C: {error}"));
            });
        }
        Self(())
    }

    pub fn requested(&self) -> bool {
        REQUESTED.load(Ordering::SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        WATCHING.store(false, Ordering::SeqCst);
    }
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    /// How long a game has to finish. A second signal cannot mean "now": `timeout` sends two.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(5);

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().name("osdl-signals".into()).spawn(move || {
        for signal in &mut signals {
            if WATCHING.load(Ordering::SeqCst) {
                REQUESTED.store(true, Ordering::SeqCst);
                std::thread::sleep(GRACE);
            }
            if let Err(error) = signal_hook::low_level::emulate_default_handler(signal) {
                log::warn!("cannot end on signal {signal}: {error}");
            }
        }
    })?;
    Ok(())
}
