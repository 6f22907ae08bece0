use serde_json::json;

use super::{Hook, azul, club, hold_a_cup_and_import};
use crate::harness::Club;

#[test]
fn each_kind_of_news_is_a_readable_line() {
    let club = club();
    let hook = Hook::new(&club, json!({"format": "discord"}));
    hook.act("test");
    hold_a_cup_and_import(&club, |count| drop(hook.bodies(count + 1)));
    let new = json!({"played_on": "2026-04-01", "players": ["Ann", null], "play": azul([7.5, 7.5]), "counts": false});
    club.delete(&Club::path_of(&club.post("/matches", new).created())).ok();

    // A first win takes a rating from 0 to 27.635 - 3 × 8.066, and a first loss to 22.365 - 3 × 8.066.
    let result = "Result: Azul on 14 Mar 2026, won by Ann. 1. Ann (rating +3.4) with 61; 2. Bo (rating -1.8) with 58.";
    let expected = [
        "Test: news of Owls will come here.",
        "Round 1 of Cup. Table 1: Ann and Bo.",
        result,
        "Finished: Cup, won by Ann.",
        "Season closed: Spring. 1. Ann with 3; 2. Bo with 0.",
        "Import finished. New matches: 2. Updated matches: 0. New players: 1.",
        "Result: Azul on 1 Apr 2026, drawn. 1. Ann with 7.5; 1. a guest with 7.5. It does not count.",
        "Voided: Azul on 1 Apr 2026. The result was 1. Ann with 7.5; 1. a guest with 7.5.",
    ];
    assert_eq!(Vec::from_iter(hook.bodies(8).iter().map(|body| body["content"].clone())), expected);
    assert!(include_str!("../../../docs/webhooks.md").contains(result));
}

#[test]
fn a_name_is_never_a_mention_or_markup() {
    let names = ["@everyone <@1> **a**", "<!channel> [b](http://c.example) & :x:"];
    let club = Club::new().with_players(&names);
    let [discord, slack] =
        ["discord", "slack"].map(|format| Hook::new(&club, json!({"format": format})));
    club.record("2026-03-14", &names, azul([2.0, 1.0]));

    let body = &discord.bodies(1)[0];
    let content = body["content"].as_str().unwrap().replace('\u{200b}', "·");
    assert!(content.contains(r"1. \@·everyone \<\@·1\> \*\*a\*\* ("), "{content}");
    assert!(content.contains(r"2. \<!channel\> \[b\](http\:\/\/c.example) & \:x: ("), "{content}");
    assert_eq!(body["allowed_mentions"], json!({"parse": []}));

    let body = &slack.bodies(1)[0];
    let text = body["text"].as_str().unwrap().replace('\u{200b}', "·");
    assert!(text.contains("1. @·everyone &lt;@·1&gt; **a** ("), "{text}");
    assert!(text.contains("2. &lt;!channel&gt; [b](http://c.example) &amp; :x: ("), "{text}");
    let shown = json!({"type": "plain_text", "text": body["text"], "emoji": false});
    assert_eq!((&body["mrkdwn"], &body["blocks"][0]["text"]), (&json!(false), &shown));
}

#[test]
fn the_news_is_in_the_language_of_the_club() {
    let club = club();
    club.patch("", json!({"language": crate::languages::PSEUDO})).ok();
    let hook = Hook::new(&club, json!({"format": "slack"}));
    hook.act("test");
    club.record("2026-03-14", &["Ann", "Bo"], azul([2.0, 1.0]));
    let bodies = hook.bodies(2);
    assert_eq!(bodies[0]["text"], "Ţéšţ: ñéŵš óƒ Owls ŵíļļ çóɱé ĥéŕé.");
    let result = bodies[1]["text"].as_str().unwrap();
    assert!(result.starts_with("Ŕéšúļţ: Azul óñ 14 Ṁáŕ 2026, ŵóñ ƀý Ann."), "{result}");
}
