//! actix drops a request whose client has hung up. This tells the request's connections first.

use actix_web::HttpMessage;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use store::HangUp;

pub async fn note_hang_up(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let hang_up = HangUp::default();
    request.extensions_mut().insert(hang_up.clone());
    let work = std::pin::pin!(next.call(request));
    // Declared after the work, and so dropped before it.
    let mut unanswered = Unanswered(Some(hang_up));
    let response = work.await;
    unanswered.0 = None;
    response
}

struct Unanswered(Option<HangUp>);

impl Drop for Unanswered {
    fn drop(&mut self) {
        self.0.iter().for_each(HangUp::note);
    }
}
