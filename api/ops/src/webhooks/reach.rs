//! Which hosts and addresses a webhook may make the server connect to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use duelbook_messages::{Message, msg};
use ipnet::{IpNet, Ipv4Net, Ipv6Net};
use url::{Host, Url};

const fn v4(address: [u8; 4], prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::from_bits(u32::from_be_bytes(address)), prefix)
}

const fn v6(first: u16, second: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(first, second, 0, 0, 0, 0, 0, 0), prefix)
}

/// IANA's special-purpose blocks, multicast and the reserved rest, and Azure's host agent.
const NOT_PUBLIC_V4: [Ipv4Net; 15] = [
    v4([0, 0, 0, 0], 8),
    v4([10, 0, 0, 0], 8),
    v4([100, 64, 0, 0], 10),
    v4([127, 0, 0, 0], 8),
    v4([168, 63, 129, 16], 32),
    v4([169, 254, 0, 0], 16),
    v4([172, 16, 0, 0], 12),
    v4([192, 0, 0, 0], 24),
    v4([192, 0, 2, 0], 24),
    v4([192, 88, 99, 0], 24),
    v4([192, 168, 0, 0], 16),
    v4([198, 18, 0, 0], 15),
    v4([198, 51, 100, 0], 24),
    v4([203, 0, 113, 0], 24),
    v4([224, 0, 0, 0], 3),
];
const GLOBAL_UNICAST: Ipv6Net = v6(0x2000, 0, 3);
/// Protocol assignments with Teredo, documentation, and 6to4.
const NOT_PUBLIC_V6: [Ipv6Net; 4] =
    [v6(0x2001, 0, 23), v6(0x2001, 0xdb8, 32), v6(0x2002, 0, 16), v6(0x3fff, 0, 20)];
/// A gateway turns these into the IPv4 address in their last four bytes.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

/// The operator's settings. By default a webhook reaches any host, at its public addresses.
#[derive(Debug, Clone, Default)]
pub struct Reach {
    /// Allowed beside the public addresses.
    pub networks: Vec<IpNet>,
    /// If there are any, the only hosts, each as `host` or `host:port` in lower case.
    pub hosts: Vec<String>,
}

impl Reach {
    pub(super) fn allows(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        is_public(address) || self.networks.iter().any(|network| network.contains(&address))
    }

    /// The URL as it is stored, or the sentence that says why it cannot be used. This looks no name
    /// up: what a name stands for is checked at each delivery.
    pub fn check(&self, given: &str) -> Result<Url, Message> {
        let invalid = |cause: &dyn std::fmt::Display| {
            msg!("webhook-not-an-address", cause = cause.to_string())
        };
        let mut url = Url::parse(given).map_err(|cause| invalid(&cause))?;
        url.set_fragment(None);
        let (Some(host), "http" | "https") = (url.host(), url.scheme()) else {
            return Err(msg!("webhook-other-scheme"));
        };
        url.as_str().parse::<ureq::http::Uri>().map_err(|cause| invalid(&cause))?;
        let with_port = format!("{host}:{}", url.port_or_known_default().unwrap_or_default());
        let is_named = |allowed: &String| *allowed == host.to_string() || *allowed == with_port;
        if !self.hosts.is_empty() && !self.hosts.iter().any(is_named) {
            return Err(msg!("webhook-host-not-allowed", hosts = self.hosts));
        }
        let address: IpAddr = match host {
            Host::Ipv4(address) => address.into(),
            Host::Ipv6(address) => address.into(),
            Host::Domain(_) => return Ok(url),
        };
        if self.allows(address) {
            return Ok(url);
        }
        Err(msg!("webhook-private-address", address = address.to_string()))
    }
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !NOT_PUBLIC_V4.iter().any(|block| block.contains(&address)),
        IpAddr::V6(address) if NAT64.contains(&address) => {
            is_public(Ipv4Addr::from_bits(address.to_bits() as u32).into())
        }
        IpAddr::V6(address) => {
            GLOBAL_UNICAST.contains(&address)
                && !NOT_PUBLIC_V6.iter().any(|block| block.contains(&address))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed<'a>(reach: &Reach, addresses: &'a str) -> Vec<&'a str> {
        let is_allowed = |text: &&str| reach.allows(text.parse().expect("an address"));
        addresses.split_whitespace().filter(is_allowed).collect()
    }

    #[test]
    fn only_public_addresses_are_allowed() {
        let private = "0.0.0.0 0.1.2.3 10.255.255.255 100.64.0.1 100.127.255.255 127.0.0.1 \
            127.255.0.9 168.63.129.16 169.254.169.254 172.16.0.0 172.31.255.255 192.0.0.192 \
            192.0.2.1 192.168.1.1 198.19.0.1 203.0.113.7 224.0.0.1 240.0.0.1 255.255.255.255 \
            :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 \
            100::1 2001::1 2001:db8::1 2002:7f00:1:: 3fff::1 fc00::1 fd00:ec2::254 fe80::1 \
            fec0::1 ff02::1";
        assert_eq!(allowed(&Reach::default(), private), [""; 0]);
        let public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 \
            172.32.0.0 192.169.0.0 198.20.0.0 223.255.255.255 ::ffff:11.0.0.0 64:ff9b::11.0.0.0 \
            2001:200::1 2a00::1";
        assert_eq!(allowed(&Reach::default(), public), Vec::from_iter(public.split_whitespace()));
    }

    #[test]
    fn the_operator_allows_further_networks_and_no_more() {
        let reach = Reach { networks: vec![v4([10, 1, 0, 0], 16).into()], hosts: Vec::new() };
        let found = allowed(&reach, "10.1.2.3 ::ffff:10.1.2.3 10.2.0.0 127.0.0.1");
        assert_eq!(found, ["10.1.2.3", "::ffff:10.1.2.3"]);
    }

    #[test]
    fn an_address_is_known_however_a_url_spells_it() {
        let hosts =
            ["127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "[::1]", "a.example@10.0.0.1"];
        for host in hosts {
            let refusal = Reach::default().check(&format!("http://{host}/")).expect_err(host);
            assert_eq!(refusal.id(), "webhook-private-address", "{host}");
        }
        for url in ["", "chat.example/hook", "file:///etc/hosts", "ftp://chat.example", "https://"]
        {
            let refusal = Reach::default().check(url).expect_err(url);
            let causes = ["webhook-not-an-address", "webhook-other-scheme"];
            assert!(causes.contains(&refusal.id()), "{url}: {refusal}");
        }
        let tidied = Reach::default().check(" HTTPS://Chat.Example/a b#part\n").map(String::from);
        assert_eq!(tidied, Ok("https://chat.example/a%20b".into()));
    }

    #[test]
    fn a_list_of_hosts_shuts_out_all_others() {
        let hosts = vec!["chat.example".into(), "bot.example:443".into()];
        let reach = Reach { hosts, networks: Vec::new() };
        let urls = [
            ("http://CHAT.example:81/", true),
            ("https://bot.example/", true),
            ("http://bot.example/", false),
            ("https://chat.example.other.example/", false),
            ("https://chat.example@other.example/", false),
        ];
        assert_eq!(urls.map(|(url, _)| (url, reach.check(url).is_ok())), urls);
    }
}
