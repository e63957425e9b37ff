//! Runs the contenders in turns, so that a change in the machine's speed touches all alike.
//!
//! An untimed round comes first. It warms the server, counts bytes at the relay and records
//! kubeahead's requests for the floors, none of which may weigh on a timed run.

use std::fs;
use std::num::NonZeroUsize;
use std::time::Duration;

use crate::Result;
use crate::cluster::{Cluster, Route};
use crate::contender::{Contender, REPORT};
use crate::findings::{Background, verify_kubent};
use crate::inside::{Reading, Recording};
use crate::population::Population;
use crate::programs::Programs;
use crate::usage::{LOG, Usage, median};

pub struct Results {
    pub population: Population,
    pub rows: Vec<(Contender, Figures)>,
    /// Why kubent has no row. A cluster that sinks it is a result, and no fault of the benchmark.
    pub kubent_failure: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub usage: Usage,
    pub server_cpu: Duration,
    pub requests: usize,
    /// From the server, on the wire: after gzip, and with TLS.
    pub bytes: u64,
}

impl Results {
    pub fn of(&self, wanted: Contender) -> Option<Figures> {
        self.rows.iter().find(|(contender, _)| *contender == wanted).map(|(_, figures)| *figures)
    }
}

struct Run {
    reading: Reading,
    requests: usize,
}

struct Rounds<'a> {
    cluster: &'a Cluster,
    programs: &'a Programs,
    background: &'a Background,
}

pub fn measure(
    cluster: &Cluster,
    programs: &Programs,
    background: &Background,
    timed_rounds: NonZeroUsize,
) -> Result<Results> {
    let rounds = Rounds { cluster, programs, background };
    let mut field: Vec<_> = Contender::all(programs).into_iter().map(|it| (it, vec![])).collect();
    let mut kubent_failure = None;
    for round in 0..=timed_rounds.get() {
        let mut turns: Vec<_> = field.iter_mut().collect();
        if round % 2 == 1 {
            turns.reverse();
        }
        for (contender, runs) in turns {
            match rounds.run(*contender, round > 0) {
                Ok(run) => {
                    let Reading { usage: Usage { wall, .. }, server_cpu, collections, .. } =
                        run.reading;
                    eprintln!(
                        "round {round} of {timed_rounds}: {contender}: {wall:.2?}, \
                         and the server {server_cpu:.2?} with {collections} collections"
                    );
                    runs.push(run);
                }
                Err(error) if *contender == Contender::Kubent => {
                    eprintln!("kubent drops out: {error}");
                    kubent_failure = Some(error.to_string());
                }
                Err(error) => return Err(format!("{contender}: {error}").into()),
            }
        }
        field.retain(|(contender, _)| *contender != Contender::Kubent || kubent_failure.is_none());
    }
    let rows = field.iter().map(|(contender, runs)| (*contender, figures(&runs[0], &runs[1..])));
    Ok(Results { population: cluster.population, rows: rows.collect(), kubent_failure })
}

fn figures(untimed: &Run, timed: &[Run]) -> Figures {
    let usages: Vec<_> = timed.iter().map(|run| run.reading.usage).collect();
    Figures {
        usage: Usage::typical(&usages),
        server_cpu: median(timed.iter().map(|run| run.reading.server_cpu)),
        requests: timed.iter().map(|run| run.requests).max().unwrap_or_default(),
        bytes: untimed.reading.relayed_bytes,
    }
}

impl Rounds<'_> {
    fn run(&self, contender: Contender, is_timed: bool) -> Result<Run> {
        let Self { cluster, programs, background } = self;
        let population = cluster.population;
        let is_direct = is_timed && population.round_trip().is_zero();
        let route = if is_direct { Route::Direct } else { Route::Relayed };
        let mut invocation = contender.invocation(programs, route)?;
        let is_recorded = !is_timed && matches!(contender, Contender::Kubeahead(_));
        if is_recorded {
            invocation.args.push("-vv".into());
        }

        let (reading, requests) = cluster.measure(invocation, route)?;
        match contender {
            Contender::Kubent => verify_kubent(&cluster.take(REPORT)?, population)?,
            Contender::Kubeahead(scan) => {
                background.verify(&cluster.take(REPORT)?, scan, population)?;
                if requests.iter().any(|request| request.is_for("events")) {
                    return Err("it asked for Events".into());
                }
                if is_recorded {
                    let recording = Recording::from_log(&cluster.take(LOG)?, reading.relayed_bytes);
                    let (logged, sent) = (recording.requests(), requests.len());
                    if logged != sent {
                        return Err(format!("`-vv` shows {logged} of its {sent} requests").into());
                    }
                    fs::write(cluster.path(&scan.recording()), serde_json::to_vec(&recording)?)?;
                }
            }
            Contender::Earlier(scan) => {
                background.verify(&cluster.take(REPORT)?, scan, population)?
            }
            Contender::Floor(_) => {}
        }
        Ok(Run { reading, requests: requests.len() })
    }
}
