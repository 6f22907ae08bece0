use crate::harness::{TestApp, spec};

#[test]
fn the_committed_spec_is_the_one_that_is_served() {
    let served = TestApp::shared().anonymous().get("/openapi.json").text();
    assert!(served == spec::TEXT, "openapi/openapi.json has drifted: run scripts/write-spec");
}
