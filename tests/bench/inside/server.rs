//! The API server's use of the processor, and its garbage collector.

use std::fs;
use std::time::{Duration, Instant};

use http::Request;
use tokio::runtime::Runtime;

use super::api;
use crate::Result;

/// The unit of `/proc/PID/stat`, which Linux keeps fixed whatever its own clock rate.
const TICK: Duration = Duration::from_millis(10);
const GLANCE: Duration = Duration::from_secs(1);
/// Of processor time in one glance.
const IDLE: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(60);

/// User and system time since it started.
pub fn cpu() -> Result<Duration> {
    let pid = fs::read_to_string("kube-apiserver.pid")?;
    let stat = fs::read_to_string(format!("/proc/{}/stat", pid.trim()))?;
    let (_, after_name) = stat.rsplit_once(')').ok_or("the server's stat has no name")?;
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    Ok(TICK * user_and_system.map(str::parse::<u32>).sum::<std::result::Result<u32, _>>()?)
}

/// The server works on after a load, above all to publish new CRDs.
pub fn wait_until_idle() -> Result<()> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        let before = cpu()?;
        std::thread::sleep(GLANCE);
        if cpu()? - before < IDLE {
            return Ok(());
        }
    }
    eprintln!("the API server is still busy; measuring all the same");
    Ok(())
}

/// A collection costs over a second in a large cluster. Begun at any point of that cycle, the same
/// requests would meet one collection more or less.
pub fn collect_garbage() -> Result<()> {
    get("/debug/pprof/heap?gc=1").map(drop)
}

/// How many collections have ended since it started.
pub fn collections() -> Result<u32> {
    let metrics = String::from_utf8(get("/metrics")?)?;
    let count = metrics.lines().find_map(|it| it.strip_prefix("go_gc_duration_seconds_count "));
    Ok(count.ok_or("the server does not count its collections")?.parse()?)
}

fn get(path: &str) -> Result<Vec<u8>> {
    Runtime::new()?.block_on(async {
        let client = api::connect("kubeconfig".as_ref()).await?;
        let (head, body) =
            client.send(Request::get(path).body(Vec::new().into())?).await?.into_parts();
        if !head.status.is_success() {
            return Err(format!("{path} gave {}", head.status).into());
        }
        Ok(body.collect_bytes().await?.into())
    })
}
