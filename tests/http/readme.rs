//! The README's walk-through, run as it is written.

use std::process::Command;

use crate::harness::{ADMIN_TOKEN, TestApp};

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn the_walk_through_prints_what_the_readme_shows() {
    let mut sections = include_str!("../../README.md").split("\n## ");
    let section = sections.find(|text| text.starts_with("From a new club")).unwrap();
    let blocks =
        section.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    // The first block is where readers put their own address and token.
    let (commands, shown): (Vec<_>, Vec<_>) = blocks.skip(1).partition(|(kind, _)| *kind == "sh");

    let script: String = commands.iter().map(|(_, text)| *text).collect();
    let output = Command::new("sh")
        .args(["-euc", &script])
        .envs([
            ("URL", TestApp::shared().url.as_str()),
            ("ADMIN_TOKEN", ADMIN_TOKEN),
            ("no_proxy", "*"),
        ])
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(shown.len(), 4);
    for (_, text) in shown {
        assert!(
            without_spaces(&printed).contains(&without_spaces(text)),
            "{text}\nis not in\n{printed}"
        );
    }
}
