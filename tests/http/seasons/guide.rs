use crate::fixtures::*;

const GUIDE: &str = include_str!("../../../docs/seasons.md");

/// The method, the path and the body of each `club` command in the guide.
fn commands() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let blocks = GUIDE.split("```").skip(1).step_by(2);
    blocks.flat_map(|block| block.split("\nclub ").skip(1)).map(|command| {
        let (method, rest) = command.trim().split_once(' ').unwrap();
        let (path, body) = rest.split_once(' ').unwrap_or((rest, ""));
        (method, path.trim_matches('\''), body.trim_matches('\''))
    })
}

#[test]
fn every_request_of_the_guide_works() {
    let club = club();
    let mut ids = vec![("PLAYER".to_owned(), player(&club, "Ann").replace("/players/", ""))];
    for (method, path, body) in commands() {
        let path = ids.iter().fold(path.to_owned(), |path, (name, id)| path.replace(name, id));
        let request = club.request(method, &path).header("Content-Type", "application/json");
        let response = request.body(body).send();
        if response.status == 201 {
            let name = path[1..].trim_end_matches('s').replace("matche", "match").to_uppercase();
            ids.push((name, id(&response.json()).to_owned()));
        } else {
            response.ok();
        }
    }
    // Ben has Gryffindor's 190 + 20 + 100; places give 5, 3, 1, 0; Cleo loses 2.5 of her 3.
    assert_eq!(
        table(&club, &format!("season={}", ids[1].1)),
        "1 Ben 5, 2 Ann 1, 3 Cleo 0.5, 4 Dev 0"
    );
}
