//! A request for a page that tells the token of the next as soon as its first bytes are there. The
//! server can then prepare the next page while it still compresses and sends this one.

use futures::{
    FutureExt,
    future::{BoxFuture, MaybeDone, maybe_done, pending},
};
use memchr::memmem;
use tokio::sync::watch;

use super::{
    client::{Client, Request, RequestError},
    page::Page,
};

pub struct Fetch<'a> {
    reply: MaybeDone<BoxFuture<'a, Result<Page, RequestError>>>,
    next_token: watch::Receiver<Option<String>>,
}

impl<'a> Fetch<'a> {
    /// Nothing is sent until it is waited for. `path` takes the place of the request's own.
    pub fn new(client: &'a Client, request: Request<'a>, path: String) -> Self {
        let (sender, next_token) = watch::channel(None);
        let reply = async move {
            let peek = |start: &[u8]| _ = sender.send(token_in(start));
            client.get(Request { path: &path, peek: Some(&peek), ..request }, Page::parse).await
        };
        Self { reply: maybe_done(reply.boxed()), next_token }
    }

    /// A guess, which only the whole page confirms. It waits until the reply starts or fails.
    pub async fn next_token(&mut self) -> Option<String> {
        tokio::select! {
            _ = self.next_token.changed() => {}
            () = &mut self.reply => {}
        }
        self.next_token.borrow().clone()
    }

    pub async fn page(mut self) -> Result<Page, RequestError> {
        (&mut self.reply).await;
        std::pin::Pin::new(&mut self.reply).take_output().expect("the reply was waited for")
    }
}

/// Does `work`, and keeps the request going meanwhile.
pub async fn beside<T>(fetch: Option<&mut Fetch<'_>>, work: impl Future<Output = T>) -> T {
    let going = async {
        if let Some(fetch) = fetch {
            (&mut fetch.reply).await;
        }
        pending().await
    };
    tokio::select! {
        biased;
        never = going => never,
        done = work => done,
    }
}

/// A list of a built-in kind has its metadata before its items.
fn token_in(start: &[u8]) -> Option<String> {
    let head = str::from_utf8(&start[..memmem::find(start, b",\"items\":[")?]).ok()?;
    let head: serde_json::Value = serde_json::from_str(&format!("{head}}}")).ok()?;
    head["metadata"]["continue"].as_str().filter(|token| !token.is_empty()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_head_of_a_list_gives_a_token() {
        let token = |text: &str| token_in(text.as_bytes());
        assert_eq!(token(r#"{"metadata":{"continue":"a"},"items":[{"me"#).unwrap(), "a");
        for start in [
            r#"{"metadata":{"continue":""},"items":[{"me"#,
            r#"{"metadata":{},"items":[{"metadata":{"continue":"a"},"items":["#,
            r#"{"kind":"Status","metadata":{"continue":"a"},"code":410}"#,
            r#"{"metadata":{"continue":"a"#,
        ] {
            assert_eq!(token(start), None, "{start}");
        }
    }
}
