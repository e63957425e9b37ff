//! Measures one run from within the lab, so that entering the lab is no part of it.

use std::time::Duration;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::relay::Relay;
use super::server;
use crate::Result;
use crate::usage::{Invocation, Usage};

#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub usage: Usage,
    pub server_cpu: Duration,
    /// Of the server's garbage.
    pub collections: u32,
    /// From the server. Zero without a relay.
    pub relayed_bytes: u64,
}

pub fn read(program: &Invocation, relay: Option<Relay>) -> Result<Reading> {
    // Should memory run out, the kernel is to end the contender, which inherits this.
    fs::write("/proc/self/oom_score_adj", "1000")?;
    server::collect_garbage()?;
    let (collected, before) = (server::collections()?, server::cpu()?);
    let usage = program.run_in(&env::current_dir()?)?;
    let server_cpu = server::cpu()? - before;
    let relayed_bytes = relay.map_or(0, |relay| relay.received());
    Ok(Reading {
        usage,
        server_cpu,
        collections: server::collections()? - collected,
        relayed_bytes,
    })
}
