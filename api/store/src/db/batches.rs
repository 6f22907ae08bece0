//! One statement for all the requests that are waiting for the same kind of thing.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use model::{AppError, AppResult};
use tokio::sync::{mpsc, oneshot};

/// Gathers the questions that arrive while a batch is being answered into the next batch. None
/// joins the running one, so each is answered from the database as it is after the asking. A
/// question that comes alone waits for nothing.
pub struct Batches<Q, A>(mpsc::UnboundedSender<(Q, oneshot::Sender<AppResult<A>>)>);

impl<Q: 'static, A: 'static> Batches<Q, A> {
    /// Starts answering, on this thread's runtime. `answer_all` gives an answer for each of up to
    /// `most` questions, in their order.
    pub fn start(
        most: usize,
        answer_all: impl AsyncFn(Vec<Q>) -> AppResult<Vec<A>> + 'static,
    ) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel::<(Q, oneshot::Sender<_>)>();
        tokio::task::spawn_local(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, most).await > 0 {
                let wanted = batch.drain(..).filter(|(_, asker)| !asker.is_closed());
                let (questions, askers): (Vec<_>, Vec<_>) = wanted.unzip();
                // A panic must cost one batch, and not every later one.
                let answers = AssertUnwindSafe(answer_all(questions)).catch_unwind().await;
                // Sending fails only to a request whose client has hung up meanwhile.
                match answers.unwrap_or_else(|_| Err(AppError::internal("a batch panicked"))) {
                    Ok(answers) => {
                        askers.into_iter().zip(answers).for_each(|(to, it)| drop(to.send(Ok(it))));
                    }
                    Err(error) => {
                        askers.into_iter().for_each(|to| drop(to.send(Err(error.clone()))))
                    }
                }
            }
        });
        Self(queue)
    }

    pub async fn ask(&self, question: Q) -> AppResult<A> {
        let (asker, answer) = oneshot::channel();
        self.0.send((question, asker)).map_err(AppError::unavailable)?;
        answer.await.map_err(AppError::unavailable)?
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use tokio::sync::Semaphore;

    use super::*;

    #[tokio::test]
    async fn latecomers_share_the_next_batch_and_those_who_left_are_not_in_it() {
        let test = async {
            let may_answer = Rc::new(Semaphore::new(0));
            let gate = may_answer.clone();
            let batches = Batches::start(10, async move |asked: Vec<char>| {
                gate.acquire().await.unwrap().forget();
                Ok(vec![String::from_iter(&asked); asked.len()])
            });
            let mut asks = ['a', 'b', 'c', 'd'].map(|it| Box::pin(batches.ask(it)));
            assert!(asks[0].as_mut().now_or_never().is_none());
            tokio::task::yield_now().await;
            assert!(asks[1..].iter_mut().all(|ask| ask.now_or_never().is_none()));
            let [a, b, c, d] = asks;
            drop(c);
            may_answer.add_permits(2);
            assert_eq!([a.await, b.await, d.await].map(Result::unwrap), ["a", "bd", "bd"]);
        };
        tokio::task::LocalSet::new().run_until(test).await;
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_batch_only() {
        let test = async {
            let batches = Batches::start(1, async |asked: Vec<u8>| Ok(vec![12 / asked[0]]));
            assert!(batches.ask(0).await.is_err());
            assert_eq!(batches.ask(4).await.unwrap(), 3);
        };
        tokio::task::LocalSet::new().run_until(test).await;
    }
}
