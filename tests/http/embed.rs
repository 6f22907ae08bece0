//! The standings alone, for a frame on a club's own site.

use crate::fixtures::*;

fn page(club: &Club, path: &str) -> Response {
    club.without_token().under("").get(path)
}

fn make_link(club: &Club) -> String {
    club.request("PUT", "/embed-link").send().ok()["path"].as_str().unwrap().to_owned()
}

#[test]
fn only_the_embedded_standings_may_be_framed_and_they_lead_nowhere() {
    let club = club().made_public();
    beats(&club, DAY, "Ann", "Ben");
    club.patch(&player(&club, "Ann"), json!({"public_name": "<b>Acorn"})).ok();
    club.patch("", json!({"language": "pl"})).ok();
    let (wall, embed) = (format!("/clubs/{}", club.slug), format!("/clubs/{}/embed", club.slug));
    let policy =
        |path: &str| page(&club, path).header("content-security-policy").unwrap().to_owned();
    assert!(policy(&wall).contains("frame-ancestors 'none'"));
    assert!(policy(&embed).contains("frame-ancestors *") && !policy(&embed).contains("script"));

    let text = page(&club, &embed).text();
    assert!(text.contains(">&lt;b&gt;Acorn<") && text.contains(">Ben<"), "{text}");
    assert!(!["Ann", "<a ", "<script", "<button"].iter().any(|it| text.contains(it)), "{text}");
    assert_eq!(club.under("").get(&embed).text(), text, "an owner gets the same");
    assert!(text.contains(">Punkty<"));
    assert!(page(&club, &format!("{embed}?language=en")).text().contains(">Points<"));
    assert!(!page(&club, &format!("{embed}?game=stupefy")).text().contains("Ben"));
    assert_eq!(page(&club, &format!("{embed}?game=chess")).status, 404);
}

#[test]
fn a_private_clubs_link_opens_just_the_standings_until_it_is_revoked() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    let embed = format!("/clubs/{}/embed", club.slug);
    let closed = page(&club, "/clubs/no-such-club/embed");
    let is_closed = |path: &str| {
        let answer = page(&club, path);
        (answer.status, answer.text()) == (404, closed.text())
    };
    assert_eq!(club.get("/embed-link").ok(), json!({"path": null}));
    assert!(is_closed(&embed) && is_closed(&format!("{embed}?key=")));

    let link = make_link(&club);
    assert_eq!(
        (make_link(&club), club.get("/embed-link").ok()),
        (link.clone(), json!({"path": link}))
    );
    assert!(page(&club, &link).text().contains(">Ann<"));
    let other = make_link(&Club::new());
    let [key, others] = [&link, &other].map(|it| it.split_once("key=").unwrap().1);
    assert!(is_closed(&embed) && is_closed(&format!("{embed}?key={others}")));
    assert_eq!(page(&club, &format!("/clubs/{}?key={key}", club.slug)).status, 401);
    club.with_token(key).get("/standings").refused(401, "unauthorized");

    club.delete("/embed-link").expect(204);
    assert!(is_closed(&link));
    assert_ne!(make_link(&club), link);
    assert!(is_closed(&link));
}
