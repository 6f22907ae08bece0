//! Which address a request is from, when it may have come through reverse proxies.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

/// The proxies whose `X-Forwarded-For` is believed.
#[derive(Clone, Default)]
pub struct TrustedProxies(pub Vec<IpNet>);

impl TrustedProxies {
    pub fn client_of(&self, request: &HttpRequest) -> Option<IpAddr> {
        let headers = request.headers().get_all(X_FORWARDED_FOR);
        let hops = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b','));
        Some(self.client(request.peer_addr()?.ip(), hops))
    }

    /// Each proxy appends the address that it saw, so the list is read from its end, and only for
    /// as long as a trusted proxy wrote it. Anything before that is the client's own claim.
    fn client<'a>(&self, peer: IpAddr, hops: impl DoubleEndedIterator<Item = &'a [u8]>) -> IpAddr {
        let (mut client, mut hops) = (peer.to_canonical(), hops.rev());
        while self.0.iter().any(|proxies| proxies.contains(&client)) {
            let Some(earlier) = hops.next().and_then(parse) else { break };
            client = earlier.to_canonical();
        }
        client
    }
}

fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_last_address_that_a_trusted_proxy_vouches_for() {
        let proxies = TrustedProxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, forwarded, client) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
            ("::ffff:10.0.0.1", "[2001:db8::1]:443", "2001:db8::1"),
            ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
            ("10.0.0.1", "", "10.0.0.1"),
        ] {
            let hops = forwarded.split(',').map(str::as_bytes);
            assert_eq!(proxies.client(peer.parse().unwrap(), hops).to_string(), client);
        }
    }
}
