//! The few buffers that pages are read into. They bound memory however many lists there are, and
//! using them again leaves no holes in the heap.

use std::sync::{Arc, Mutex};

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Pages are kept to about this many bytes.
pub const PAGE_BYTES: usize = 1 << 20;
/// A page of more than a few objects is dropped at this many bytes, and asked for in parts. Each buffer
/// has that capacity, since what is never written to costs nothing.
pub const OVERSIZE: usize = 12 * PAGE_BYTES;
/// A buffer that has held more is not used again.
const WORTH_KEEPING: usize = PAGE_BYTES + PAGE_BYTES / 2;

type Spares = Arc<Mutex<Vec<Vec<u8>>>>;

pub struct Buffers {
    permits: Arc<Semaphore>,
    spares: Spares,
}

/// The default is one that belongs to no pool.
#[derive(Default)]
pub struct Buffer {
    pub bytes: Vec<u8>,
    lender: Option<(Spares, OwnedSemaphorePermit)>,
}

impl Buffers {
    pub fn new(count: usize) -> Self {
        let permits = Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        Self { permits, spares: Spares::default() }
    }

    /// Waits until one is free.
    pub async fn take(&self) -> Buffer {
        let permit = Arc::clone(&self.permits).acquire_owned().await.ok();
        let spare = self.spares.lock().ok().and_then(|mut spares| spares.pop());
        Buffer {
            bytes: spare.unwrap_or_else(|| Vec::with_capacity(OVERSIZE)),
            lender: permit.map(|permit| (Arc::clone(&self.spares), permit)),
        }
    }
}

impl Buffer {
    /// It stays taken until the last slice of these bytes is dropped.
    pub fn freeze(self) -> Bytes {
        Bytes::from_owner(self)
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some((spares, _)) = &self.lender
            && self.bytes.len() <= WORTH_KEEPING
            && let Ok(mut spares) = spares.lock()
        {
            self.bytes.clear();
            spares.push(std::mem::take(&mut self.bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_buffer_comes_back_empty_once_its_last_slice_is_dropped() {
        let buffers = Buffers::new(1);
        let mut buffer = buffers.take().now_or_never().unwrap();
        buffer.bytes.extend(b"page");
        let slice = buffer.freeze().slice(1..3);
        assert!(buffers.take().now_or_never().is_none());
        drop(slice);
        assert_eq!(buffers.take().now_or_never().unwrap().bytes, b"");
    }
}
