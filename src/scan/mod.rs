//! A scan: plan the reads, judge each page as it comes, then fold the hits into a report.

pub(crate) mod addon_examples;
mod addons;
mod assess;
mod coverage;
mod edits;
pub(crate) mod examples;
mod failures;
mod fold;
mod ignores;
mod images;
mod judge;
mod options;
mod orders;
mod plan;
pub(crate) mod rights;
mod stop;
#[cfg(test)]
mod tests;

use std::{pin::pin, sync::Arc, time::Instant};

use jiff::Timestamp;
use tokio::{
    runtime::Handle,
    sync::{mpsc, oneshot},
};

use self::{judge::Judge, plan::Plan};
pub use self::{
    options::{OptionsError, ScanOptions},
    stop::Stop,
};
use crate::{
    Checks, Connection, Release, TargetError,
    evidence::Record,
    report::{ClusterReport, ScanFailure, whole_second},
    source::{
        ApiServer, Batch, Content, Failure, cluster::Session, files::Files, snapshot::Snapshot,
    },
};

/// How many pages may wait for the judge.
const WAITING_PAGES: usize = 2;
/// How many objects are judged between two looks at whether to stop.
const OBJECTS_A_STEP: usize = 16;

/// What a scan tells whoever watches it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// The cluster has answered.
    #[non_exhaustive]
    Planned {
        /// How many reads lie ahead.
        reads: usize,
    },
    /// More objects were judged.
    #[non_exhaustive]
    Judged {
        /// How many, since the last time.
        objects: usize,
    },
    /// The cluster is read, and registries are asked next. Each answer counts as a read.
    #[non_exhaustive]
    Asking {
        /// For how many images.
        images: usize,
    },
    /// One read has ended.
    #[non_exhaustive]
    Read {},
}

/// Scans a live cluster. One that cannot be reached gives a report with the verdict `failed`.
///
/// A scan that [`ScanOptions::timeout`], [`ScanOptions::stop`] or an outage of the API server cuts
/// short reports what it has read, with an `error` and a gap. Dropping the future ends it without a report.
///
/// # Errors
///
/// When the options make no sense for these checks, or for the cluster's version.
///
/// # Panics
///
/// Outside a Tokio runtime that has I/O and time enabled. Also if the program builds rustls with
/// `aws-lc-rs` beside kubeahead's `ring`, and has not installed a default `CryptoProvider`.
pub async fn scan(
    connection: &Connection,
    checks: &Checks,
    options: &ScanOptions,
    progress: impl Fn(Progress) + Send + 'static,
) -> Result<ClusterReport, OptionsError> {
    options.validate(checks)?;
    let name = connection.context.clone().unwrap_or_else(|| "cluster".to_owned());
    let mut run = Run::begin(options, name, Timestamp::now());
    let mut kubeconfig = None;
    let open = async {
        let located = connection.locate().await;
        run.name.clone_from(&located.name);
        run.id = located.cluster_id();
        kubeconfig = located.user_entry();
        Session::open(connection, located).await
    };
    let mut cut = pin!(options.stop.or_after(options.timeout));
    let opened = tokio::select! {
        biased;
        failure = &mut cut => return Ok(run.end(cut_short(ClusterReport::default(), failure))),
        opened = open => opened,
    };
    let (session, server) = match opened {
        Ok(opened) => opened,
        Err(failure) => {
            return Ok(run.end(ClusterReport { error: Some(failure), ..ClusterReport::default() }));
        }
    };
    let rendered = tokio::select! {
        biased;
        failure = &mut cut => return Ok(run.end(cut_short(ClusterReport::default(), failure))),
        rendered = options.rendered(server.release) => rendered?,
    };
    let run = Run { options: &rendered, ..run };
    let mut judge = run.judge(checks, &server)?;
    judge.take_api_versions(session.api_versions());
    if let Some(kubeconfig) = kubeconfig {
        judge.take_context(&run.name);
        judge.take_setting(&Record::of_file("the kubeconfig in use", kubeconfig));
    }
    let orders = judge.plan().orders();
    progress(Progress::Planned { reads: orders.reads.len() });

    let (sender, batches) = mpsc::channel(WAITING_PAGES);
    // The judge works for as long as this is open, and closes it when nothing is left to judge.
    let (working, worked) = oneshot::channel();
    let judging = tokio::task::spawn_blocking(move || judge_all(judge, batches, working, progress));
    // The session's page buffers go with it, before the simulation needs memory.
    let read = async move { session.read(&orders, sender).await };
    let reading = futures::future::join(read, worked);
    let ending = tokio::select! {
        biased;
        failure = cut => Err(failure),
        (ending, _) = reading => ending,
    };
    let report =
        judging.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
    Ok(run.end(match ending {
        Ok(()) => report,
        Err(failure) => cut_short(report, failure),
    }))
}

/// Gives the report its error, and a gap even where no check is known to have lost by it.
fn cut_short(mut report: ClusterReport, failure: ScanFailure) -> ClusterReport {
    let gap = Failure::cut_short().into_gap();
    if report.gaps.iter().all(|known| known.reason != gap.reason) {
        report.gaps.push(gap);
    }
    ClusterReport { error: Some(failure), ..report }
}

fn judge_all(
    mut judge: Judge,
    mut batches: mpsc::Receiver<Batch>,
    mut working: oneshot::Sender<()>,
    progress: impl Fn(Progress),
) -> ClusterReport {
    if let Some(files) = judge.plan().options.files.clone() {
        judge.take_files(&files);
    }
    let steps = |Batch { read, content }| match content {
        Content::Objects(items) => items
            .chunks(OBJECTS_A_STEP)
            .map(|items| Batch { read, content: Content::Objects(items.to_vec()) })
            .collect(),
        content => vec![Batch { read, content }],
    };
    std::iter::from_fn(|| batches.blocking_recv())
        .flat_map(steps)
        .take_while(|_| !working.is_closed())
        .for_each(|batch| progress(judge.take(batch)));
    let mut judged = judge.finish();
    Handle::current().block_on(images::ask(&mut judged, working.closed(), progress));
    drop(working);
    assess::assess(judged)
}

/// Scans a cluster that is written down, through the same engine.
pub(crate) fn scan_snapshot(
    snapshot: &Snapshot,
    server: &ApiServer,
    checks: &Checks,
    options: &ScanOptions,
    now: Timestamp,
) -> Result<ClusterReport, TargetError> {
    // The snapshot stands in for the registries too, so none is dialled.
    let registries = (!snapshot.images.is_empty()).then(Arc::default);
    let options = &ScanOptions { registries, is_offline: true, ..options.clone() };
    let run = Run::begin(options, "demo".to_owned(), now);
    let mut judge = run.judge(checks, server)?;
    let orders = judge.plan().orders();
    snapshot.read(&orders, |batch| _ = judge.take(batch));
    judge.take_files(options.files.as_deref().unwrap_or(&Files::of_texts(&snapshot.files)));
    let mut judged = judge.finish();
    judged.model.images.answers.clone_from(&snapshot.images);
    Ok(run.end(assess::assess(judged)))
}

/// Scans files in place of a cluster. `from` is the release that runs today.
pub(crate) async fn scan_files(
    files: &Arc<Files>,
    from: Option<Release>,
    checks: &Checks,
    options: &ScanOptions,
    progress: impl Fn(Progress),
) -> Result<ClusterReport, TargetError> {
    let options = &ScanOptions { is_offline: true, ..options.clone() };
    let mut run = Run::begin(options, "files".to_owned(), Timestamp::now());
    run.id = Some(files.id());
    let server = files.inventory.server(from);
    let mut cut = pin!(options.stop.or_after(options.timeout));
    let rendered = tokio::select! {
        biased;
        rendered = options.rendered(server.release) => rendered?,
        failure = &mut cut => return Ok(run.end(cut_short(ClusterReport::default(), failure))),
    };
    let run = Run { options: &rendered, ..run };
    let mut judge = run.judge(checks, &server)?;
    judge.take_files_alone(rendered.files.as_ref().unwrap_or(files));
    let mut judged = judge.finish();
    let cut = images::ask(&mut judged, cut, progress).await;
    Ok(run.end(cut.into_iter().fold(assess::assess(judged), cut_short)))
}

/// What every scan has, whatever its source.
struct Run<'a> {
    options: &'a ScanOptions,
    /// Unless the options give one.
    name: String,
    id: Option<String>,
    now: Timestamp,
    started: Instant,
}

impl<'a> Run<'a> {
    fn begin(options: &'a ScanOptions, name: String, now: Timestamp) -> Self {
        Self { options, name, id: None, now, started: Instant::now() }
    }

    fn judge(&self, checks: &Checks, server: &ApiServer) -> Result<Judge, TargetError> {
        let window = self.options.target.window(server.release)?;
        Ok(Judge::new(Plan::new(checks, self.options, window), server, self.now))
    }

    fn end(self, mut report: ClusterReport) -> ClusterReport {
        report.name = self.options.cluster_name.clone().unwrap_or(self.name);
        report.id = self.id;
        report.namespaces.clone_from(&self.options.namespaces);
        report.scanned_at = whole_second(self.now);
        report.duration_seconds = (self.started.elapsed().as_secs_f64() * 1000.0).round() / 1000.0;
        report.settle();
        report
    }
}
