//! Every page, asked for in every role. What a shell's script then offers is tried in the browser.

use std::collections::BTreeSet;

use regex::Regex;

use super::roles::{self, Needs};
use crate::fixtures::*;
use crate::harness::ADMIN_TOKEN;
use crate::tournaments::Event;

fn pages() -> Vec<(&'static str, String, Needs)> {
    roles::all().into_iter().filter(|(kind, ..)| ["PAGE", "SHELL"].contains(kind)).collect()
}

/// The router cannot list its routes, so they are read from where they are declared.
#[test]
fn every_page_has_its_line() {
    let read =
        |file| std::fs::read_to_string(format!("{}/web/src/{file}", env!("CARGO_MANIFEST_DIR")));
    let source = read("lib.rs").unwrap() + &read("shells.rs").unwrap();
    let declaration = Regex::new(r#"(?:\.route\(|shell\(|&str =)\s*"(/[^"]*)""#).unwrap();
    let no_pages = ["/assets/", "/language/", "/qr-code", "/clubs/{club}/{rest"];
    let declared = declaration.captures_iter(&source).map(|found| found[1].to_owned());
    let declared = declared.filter(|path| !no_pages.iter().any(|other| path.starts_with(other)));
    let listed = BTreeSet::from_iter(pages().into_iter().map(|(_, path, _)| path));
    assert_eq!(BTreeSet::from_iter(declared), listed, "mend tests/data/roles.txt");
}

#[test]
fn each_page_shows_each_role_what_it_may_read_and_no_more() {
    let cup = Event::new("swiss", 4, json!({}));
    let club = &cup.club;
    let round = club.post(&format!("{}/rounds", cup.path), json!({"publish": true})).created();
    let result = Club::path_of(&beats(club, DAY, "P1", "P2"));
    club.patch(&result, json!({"notes": "Typed by hand"})).ok();
    let ids = [
        ("{club}", club.slug.clone()),
        ("/matches/{id}", result),
        ("/players/{id}", player(club, "P1")),
        ("/tournaments/{id}", cup.path.clone()),
        ("{table}", id(&round["tables"][0]).into()),
    ];
    // Each with whether it is let into a private club, and whether it may read the match's notes.
    let callers = [
        ("no token", club.without_token(), false, false),
        ("another club's owner", Client::clone(&Club::new()), false, false),
        ("a reader", club.member("reader"), true, true),
        ("a member who played", club.person("member", "P1"), true, true),
        ("another member", club.person("member", "P3"), true, false),
        ("a scorer", club.member("scorer"), true, true),
        ("the owner", Client::clone(club), true, true),
        ("the admin", club.with_token(ADMIN_TOKEN), true, true),
    ];
    for is_public in [false, true] {
        club.patch("", json!({"public": is_public})).ok();
        for (kind, template, needs) in pages() {
            let path = ids.iter().fold(template.clone(), |path, (name, id)| path.replace(name, id));
            assert!(!path.contains('{'), "give {template} an id here");
            for (who, client, is_let_in, reads_notes) in &callers {
                let (page, about) = (client.under("").get(&path), format!("{template} for {who}"));
                let is_shown =
                    kind == "PAGE" && (is_public || *is_let_in && needs == Needs::Visitor);
                if kind == "SHELL" || is_shown {
                    assert_eq!(page.status, 200, "{about}");
                } else {
                    assert!([401, 404].contains(&page.status), "{about}: {}", page.status);
                }
                assert!(is_shown || !page.text().contains("Owls"), "{about} names the club");
                let has_notes = is_shown && *reads_notes && template.ends_with("/matches/{id}");
                assert_eq!(page.text().contains("Typed by hand"), has_notes, "{about}");
            }
        }
    }
}
