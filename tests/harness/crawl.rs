//! Reading all that a club shows.

use std::collections::BTreeSet;

use regex::Regex;
use serde_json::Value;

use super::{Client, Club, spec};

/// Every path that fits a route, with the ids that the club has.
fn paths(template: &str, club: &Club) -> Vec<String> {
    let Some((list, rest)) = template.split_once("/{") else { return vec![template.to_owned()] };
    let (name, rest) = rest.split_once('}').unwrap();
    let items: Vec<Value> = match list.strip_suffix("/tables") {
        Some(tournament) => {
            let first_round = club.list(&format!("{tournament}/rounds")).into_iter().take(1);
            first_round.map(|mut round| round["tables"][0].take()).collect()
        }
        // A visitor sees no draft.
        None => club.list(list).into_iter().filter(|item| item["status"] != "draft").collect(),
    };
    let key =
        |item: &Value| item["id"].as_str().map_or_else(|| item[name].to_string(), String::from);
    items.iter().flat_map(|item| paths(&format!("{list}/{}{rest}", key(item)), club)).collect()
}

/// The answers of every route that is open to visitors, one after the other.
pub fn read_routes(client: &Client, club: &Club) -> String {
    let open = spec::operations().filter(|(method, path, operation)| {
        method == "GET" && operation["x-role"] == "visitor" && !path.ends_with("/events")
    });
    let paths = open.flat_map(|(_, template, _)| {
        let paths = paths(&template["/v1/clubs/{club}".len()..], club);
        assert!(!paths.is_empty(), "give the club something for {template}");
        paths
    });
    paths.map(|path| client.get(&path).ok().to_string()).collect()
}

/// Every page that the wall leads to, but for other filters.
pub fn read_pages(client: &Client, club: &Club) -> String {
    let link = Regex::new(r#"href="(/clubs/[^"?#]+)"#).unwrap();
    let (mut unread, mut seen) = (vec![format!("/clubs/{}", club.slug)], BTreeSet::new());
    let mut all = String::new();
    while let Some(path) = unread.pop() {
        let page = client.under("").get(&path).text();
        let links = link.captures_iter(&page).map(|found| found[1].to_owned());
        unread.extend(links.filter(|path| seen.insert(path.clone())));
        all += &page;
    }
    all
}
