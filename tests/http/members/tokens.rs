use super::*;

fn me(client: &Client) -> Response {
    client.under("").get("/v1/me")
}

#[test]
fn a_token_of_any_role_can_be_a_person_and_a_members_must() {
    let club = club();
    for role in ["reader", "member", "scorer", "owner"] {
        let me = me(&club.person(role, "ann")).ok();
        assert_eq!((&me["role"], &me["player"]["name"]), (&json!(role), &json!("Ann")));
        assert_eq!(me["token"]["player"], me["player"]);
    }
    assert_eq!(me(&club).ok()["player"], Value::Null);
    let nobody = club.post("/tokens", json!({"name": "Phone", "role": "member"}));
    assert_eq!(nobody.refused(422, "invalid_field")["pointer"], "/player");
    let unknown =
        club.post("/tokens", json!({"name": "Phone", "role": "member", "player": "Anne"}));
    assert_eq!(unknown.refused(422, "unknown_player")["nearest"][0], "Ann");
    assert_eq!(club.list("/tokens").len(), 5);
}

#[test]
fn a_token_and_its_rights_follow_a_merge() {
    let club = club();
    let [ann] = members(&club, ["Ann"]);
    let path = enters(&ann, &["Ann", "Ben"]);
    let heir = club.add_player("Annabel");
    club.post(&format!("{}/merge", player(&club, "Ann")), json!({"into": heir})).ok();
    assert_eq!(me(&ann).ok()["player"], json!({"id": heir, "name": "Annabel"}));
    forbidden(confirms(&ann, &path));
    assert_eq!(reranks(&ann, &path, &[2, 1]).ok()["entered_by"]["name"], "Annabel");
}

#[test]
fn a_token_ends_when_its_player_is_anonymised_deleted_or_merged_into_one_who_is_anonymised() {
    let club = club();
    let [ben, cleo, dev] = members(&club, ["Ben", "Cleo", "Dev"]);
    let ann = club.person("scorer", "Ann");
    let nameless = act(&club, &format!("{}/anonymise", player(&club, "Ann"))).ok();
    club.delete(&player(&club, "Ben")).expect(204);
    club.post(&format!("{}/merge", player(&club, "Cleo")), json!({"into": nameless["id"]})).ok();
    for ended in [ann, ben, cleo] {
        me(&ended).refused(401, "unauthorized");
    }
    me(&dev).ok();
    let again = json!({"name": "Phone", "role": "member", "player": nameless["id"]});
    club.post("/tokens", again).refused(422, "invalid_field");
}

#[test]
fn the_player_of_the_last_owners_token_stays() {
    let club = club();
    let (ann, path) = (club.person("owner", "Ann"), player(&club, "Ann"));
    ann.delete(&format!("/tokens/{}", id(&me(&club).ok()["token"]))).expect(204);
    act(&ann, &format!("{path}/anonymise")).refused(409, "last_owner");
    ann.delete(&path).refused(409, "last_owner");
    assert_eq!(me(&ann).ok()["player"]["name"], "Ann");
}
