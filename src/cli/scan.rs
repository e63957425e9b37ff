//! `kubeahead scan`.

use tokio::runtime::{Builder, Runtime};

use super::{
    Error, Exit,
    config::Config,
    delivery::DeliveryFlags,
    destination::ReportFlags,
    exit::FailOn,
    interrupt,
    job::JobFlags,
    part::{self, TeamFlag},
    progress,
    protect::Inputs,
};
use crate::Stop;

#[derive(clap::Args)]
#[command(mut_args = super::variables::settle)]
pub struct Scan {
    #[command(flatten)]
    job: JobFlags,
    /// The severity that makes the exit code 3 [default: blocker; never with --demo]
    #[arg(long, value_enum, value_name = "SEVERITY", env = "KUBEAHEAD_FAIL_ON")]
    #[arg(help_heading = None)]
    fail_on: Option<FailOn>,
    /// Log more; repeat to see every request
    #[arg(short, long, action = clap::ArgAction::Count, help_heading = None)]
    verbose: u8,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    team: TeamFlag,
    #[command(flatten)]
    delivery: DeliveryFlags,
}

impl Scan {
    pub fn run(self, config: &Config, inputs: Inputs) -> Result<Exit, Error> {
        self.report.validate(&inputs, self.team.is_absent())?;
        // Handing each piece of a reply to another thread costs more than reading it.
        interrupt::run(Builder::new_current_thread(), |runtime, stop| {
            self.run_on(runtime, stop, config, &inputs)
        })
    }

    fn run_on(
        self,
        runtime: &Runtime,
        stop: &Stop,
        config: &Config,
        inputs: &Inputs,
    ) -> Result<Exit, Error> {
        let fail_on =
            self.fail_on.unwrap_or(if self.job.demo { FailOn::Never } else { FailOn::Blocker });
        let bar = progress::start(self.verbose);
        let mut job = self.job.prepare(config)?;
        // `-n` limits what a scan reads, so all of its report is about those namespaces.
        let selection = self.team.within(Vec::new());
        self.report.validate(&Inputs::read_from(job.files()), selection.is_whole())?;
        if !job.knows_teams() && (!selection.is_whole() || self.report.splits_by_team()) {
            return Err(Error::usage(
                "`--team` and `{team}` need the label that holds an object's team",
                "name it, as in `--owner-label team`",
            ));
        }
        let deliveries = self.delivery.prepare(job.only_cluster())?;
        let report = runtime.block_on(job.run(stop, progress::follow(bar.clone())));
        bar.finish_and_clear();

        let report = report?;
        let shown = part::narrow(&report, &selection);
        let mut errors = self.report.write(&report, &shown, &selection, inputs);
        errors.extend(deliveries.send_and_wait(&report, &shown));
        Ok(self.report.conclude(&report, errors, fail_on))
    }
}
