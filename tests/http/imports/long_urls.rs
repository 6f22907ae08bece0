//! Options that are each within their limits can still make a URL too long.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::*;
use crate::harness::{ADMIN_TOKEN, spec};

/// The most of a request's head that the server takes in.
const HEAD_BYTES: usize = 1 << 17;

/// The status and the body of the answer to an import whose URL has this many bytes.
fn answer(club: &Club, url_bytes: usize) -> (u16, String) {
    // Two empty objects, padded with spaces.
    let start =
        format!("{}/imports?titles=%7B%7D{}&players=%7B%7D", club.prefix, "%20".repeat(15_000));
    let left = url_bytes - start.len();
    let url = start + &"%20".repeat(left / 3) + &"+".repeat(left % 3);
    let sheet = many_plays(1);
    let request = format!(
        "POST {url} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n\
         Connection: close\r\nContent-Length: {}\r\n\r\n{sheet}",
        sheet.len()
    );
    let mut wire = TcpStream::connect(club.url.trim_start_matches("http://")).unwrap();
    // Bytes that the server never reads would reset the connection.
    wire.write_all(&request.as_bytes()[..request.len().min(HEAD_BYTES)]).unwrap();
    let mut answer = String::new();
    wire.read_to_string(&mut answer).unwrap();
    (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
}

#[test]
fn the_spec_states_the_longest_url_and_what_a_longer_one_gets() {
    let (club, operation) = (Club::new(), &spec::SPEC["paths"]["/v1/clubs/{club}/imports"]["post"]);
    let description = operation["description"].as_str().unwrap();
    assert!(
        description.contains("65534 bytes") && description.contains("400 or a 431 with no body")
    );
    assert!(
        operation["responses"]["431"].is_object()
            && operation["responses"]["431"]["content"].is_null()
    );

    assert_eq!(answer(&club, 65_535), (400, String::new()));
    assert_eq!(answer(&club, HEAD_BYTES), (431, String::new()));
    assert_eq!(table(&club), "");
    assert_eq!(answer(&club, 65_534).0, 200);
}
