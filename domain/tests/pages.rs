//! Each game's page under `docs/` is held to the game.

use duelbook_domain::{Play, Record, Referee, RuleValues, games};

fn pages() -> impl Iterator<Item = (&'static dyn Referee, String)> {
    games::all().map(|game| {
        let name =
            if game.has_rules() { game.profile().id.replace('_', "-") } else { "pads".into() };
        let path = format!("{}/../docs/{name}.md", env!("CARGO_MANIFEST_DIR"));
        (game, std::fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{path}: {cause}")))
    })
}

#[test]
fn a_page_names_every_setting_violation_and_warning() {
    for (game, page) in pages() {
        let (profile, schemas) = (game.profile(), game.schemas());
        let settings = profile.settings.iter().map(|setting| &setting.name);
        for name in settings.chain(schemas.violations).chain(schemas.warnings) {
            assert!(page.contains(&format!("`{name}`")), "{}'s page lacks `{name}`", profile.id);
        }
    }
}

#[test]
fn the_plays_on_a_page_are_accepted() {
    let text: String = pages().map(|(_, page)| page).collect();
    let blocks = text.split("```json\n").skip(1).filter_map(|rest| rest.split("```").next());
    let plays: Vec<&str> = blocks.filter(|block| block.starts_with(r#"{"game""#)).collect();
    assert!(!plays.is_empty());
    for text in plays {
        let play: Play = serde_json::from_str(text).unwrap_or_else(|e| panic!("{text}{e}"));
        if let Err(refusal) = Record::judge(play, RuleValues::new()) {
            panic!("{text}{refusal}");
        }
    }
}
