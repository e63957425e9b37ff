//! Ctrl-C and SIGTERM. The first cuts the scan short, and the second ends the program.

use std::io;

use futures::{Stream, StreamExt, stream};
use tokio::runtime::{Builder, Runtime};

use super::{Error, Exit, write};
use crate::Stop;

/// Gives `work` a runtime of this sort to scan on, and the request that the first signal makes.
pub fn run(
    mut sort: Builder,
    work: impl FnOnce(&Runtime, &Stop) -> Result<Exit, Error>,
) -> Result<Exit, Error> {
    let mut start = || {
        // Signals have a thread of their own, so that they are heard while `work` computes.
        let listener = Builder::new_multi_thread().worker_threads(1).enable_io().build()?;
        io::Result::Ok((sort.enable_all().build()?, listen(&listener)?, listener))
    };
    let (runtime, stop, listener) = start().map_err(|error| {
        Error::failure(format!("cannot start threads: {error}"), "raise the limit on processes")
    })?;
    let exit = work(&runtime, &stop);
    // A credential plugin or a name lookup may still hang in a thread.
    runtime.shutdown_background();
    listener.shutdown_background();
    exit
}

fn listen(runtime: &Runtime) -> io::Result<Stop> {
    let _context = runtime.enter();
    let mut signals = signals()?;
    let stop = Stop::default();
    let requester = stop.clone();
    runtime.spawn(async move {
        let Some(name) = signals.next().await else { return };
        requester.request(name);
        if signals.next().await.is_some() {
            let _no_file_is_half_written = write::REPLACING.lock();
            std::process::exit(Exit::Failure as i32);
        }
    });
    Ok(stop)
}

#[cfg(unix)]
fn signals() -> io::Result<impl Stream<Item = &'static str> + Unpin + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let named = |kind, name: &'static str| {
        let mut signal = signal(kind)?;
        io::Result::Ok(
            stream::poll_fn(move |context| signal.poll_recv(context)).map(move |()| name),
        )
    };
    let interrupts = named(SignalKind::interrupt(), "Ctrl-C")?;
    Ok(stream::select(interrupts, named(SignalKind::terminate(), "SIGTERM")?))
}

#[cfg(windows)]
fn signals() -> io::Result<impl Stream<Item = &'static str> + Unpin + use<>> {
    let mut signal = tokio::signal::windows::ctrl_c()?;
    Ok(stream::poll_fn(move |context| signal.poll_recv(context)).map(|()| "Ctrl-C"))
}
