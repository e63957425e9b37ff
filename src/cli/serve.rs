//! `kubeahead serve`.

use std::{convert::Infallible, io::Write, net::SocketAddr, time::Duration};

use tokio::{
    net::TcpListener,
    time::{Instant, sleep_until},
};

use super::{
    Error, Exit,
    config::Config,
    connection::duration,
    delivery::{Deliveries, DeliveryFlags},
    destination::ReportFlags,
    exit::FailOn,
    interrupt,
    job::{Job, JobFlags, failed},
    progress,
    protect::Inputs,
};
use crate::{
    Stop,
    deliver::Server,
    report::{ClusterReport, Report, Selection, Verdict, identity::Identity},
};

/// How soon a scan is tried again when no cluster could be scanned.
const EARLY_TRY: Duration = Duration::from_secs(5 * 60);

#[derive(clap::Args)]
#[command(mut_args = super::variables::settle)]
pub struct Serve {
    /// The pause between two scans
    #[arg(long, value_name = "DURATION", default_value = "6h", value_parser = interval, env = "KUBEAHEAD_INTERVAL")]
    interval: Duration,
    /// The IP address and port to serve on; there is no login
    #[arg(
        long,
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080",
        value_parser = address,
        env = "KUBEAHEAD_LISTEN"
    )]
    listen: SocketAddr,
    /// Serve only metrics and health, and not the reports, which name objects
    #[arg(long, env = "KUBEAHEAD_METRICS_ONLY")]
    metrics_only: bool,
    /// Findings never end a server. It is taken so that a scan's arguments can be reused.
    #[arg(long = "fail-on", value_enum, hide = true)]
    _fail_on: Option<FailOn>,
    /// Log more; repeat to see every request
    #[arg(short, long, action = clap::ArgAction::Count)]
    verbose: u8,
    #[command(flatten)]
    job: JobFlags,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    delivery: DeliveryFlags,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse().or(Err("write an IP address and a port, such as 127.0.0.1:8080 or [::]:8080"))
}

fn interval(text: &str) -> Result<Duration, &'static str> {
    let sensible = Duration::from_secs(1)..=Duration::from_hours(365 * 24);
    Some(duration(text)?).filter(|it| sensible.contains(it)).ok_or("give a second to a year")
}

impl Serve {
    pub fn run(self, config: &Config, inputs: Inputs) -> Result<Exit, Error> {
        self.report.validate(&inputs, true)?;
        progress::start(self.verbose).finish_and_clear();
        let mut job = self.job.prepare(config)?;
        self.report.validate(&Inputs::read_from(job.files()), true)?;
        let rounds = Rounds {
            deliveries: self.delivery.prepare(job.only_cluster())?,
            job,
            outputs: self.report,
            inputs,
            server: Server::new(self.metrics_only),
            interval: self.interval,
        };
        interrupt::run(tokio::runtime::Builder::new_multi_thread(), |runtime, stop| {
            runtime.block_on(async {
                tokio::spawn(rounds.server.clone().listen(bind(self.listen).await?));
                // Dropping the scan under way keeps its partial report from being delivered.
                tokio::select! {
                    _ = stop.requested() => Ok(Exit::Success),
                    Err(error) = rounds.run() => Err(error),
                }
            })
        })
    }
}

async fn bind(address: SocketAddr) -> Result<TcpListener, Error> {
    let refused = |error| {
        Error::failure(
            format!("cannot listen on {address}: {error}"),
            "pass `--listen` a free port on one of this machine's addresses",
        )
    };
    let listener = TcpListener::bind(address).await.map_err(refused)?;
    writeln!(std::io::stderr(), "serving on http://{}", listener.local_addr().map_err(refused)?)
        .ok();
    Ok(listener)
}

struct Rounds {
    job: Job,
    outputs: ReportFlags,
    inputs: Inputs,
    deliveries: Deliveries,
    server: Server,
    interval: Duration,
}

impl Rounds {
    /// Ends only where the first scan finds a mistake in the flags.
    async fn run(&self) -> Result<Infallible, Error> {
        let mut shown = Report::new(Vec::new());
        let mut due = Instant::now();
        loop {
            let fresh = self.scan(&shown.clusters).await?;
            let clusters = fresh.clusters.iter().map(|it| keep_good(it, &shown.clusters)).collect();
            shown = Report { clusters, ..fresh.clone() };
            self.server.show(&shown, &self.outputs.style());

            // An early try that fails again is no news.
            let is_lost = fresh.clusters.iter().all(|it| it.verdict == Verdict::Failed);
            let mut errors = Vec::new();
            if !is_lost || Instant::now() >= due {
                errors.extend(self.outputs.write(
                    &fresh,
                    &fresh,
                    &Selection::default(),
                    &self.inputs,
                ));
                errors.extend(self.deliveries.send(&fresh, &fresh).await);
                due = Instant::now() + self.interval;
            }
            self.outputs.conclude(&fresh, errors, FailOn::Never);
            drop(fresh);
            sleep_until(if is_lost { due.min(Instant::now() + EARLY_TRY) } else { due }).await;
        }
    }

    /// A failure that names no cluster, such as a lost kubeconfig, is that of each one shown.
    async fn scan(&self, shown: &[ClusterReport]) -> Result<Report, Error> {
        let failure = match self.job.run(&Stop::default(), |_| {}).await {
            result if shown.is_empty() => return result,
            Err(error) => error.into(),
            Ok(report) => match &report.clusters[..] {
                [ClusterReport { name, verdict: Verdict::Failed, error: Some(failure), .. }]
                    if shown.iter().all(|it| it.name != *name)
                        && shown.iter().any(|it| it.verdict != Verdict::Failed) =>
                {
                    failure.clone()
                }
                _ => return Ok(report),
            },
        };
        let lost = |it: &ClusterReport| ClusterReport {
            id: it.id.clone(),
            ..failed(&it.name, failure.clone())
        };
        Ok(Report::new(shown.iter().map(lost).collect()))
    }
}

/// The fresh result, unless it has an error and a whole scan of that cluster is on show.
fn keep_good(fresh: &ClusterReport, shown: &[ClusterReport]) -> ClusterReport {
    let is_good = |it: &&ClusterReport| it.error.is_none() || it.rescan_failed_at.is_some();
    match shown.iter().filter(is_good).find(|it| fresh.identity(it) != Identity::Different) {
        Some(good) if fresh.error.is_some() => ClusterReport {
            error: fresh.error.clone(),
            rescan_failed_at: Some(fresh.scanned_at),
            ..good.clone()
        },
        _ => fresh.clone(),
    }
}
