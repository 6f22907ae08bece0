//! The query of a connection URL, which the driver does not read quite as libpq does.

use std::error::Error;

use anyhow::bail;
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

use super::tls::TlsOptions;

pub(super) fn after_credentials(url: &str) -> &str {
    url.split_once('@').map_or(url, |(_, rest)| rest)
}

/// Gives the URL with only the parameters that the driver takes, and the options of TLS. A parameter
/// is dropped only if a connection without it is all that it asks for.
pub(super) fn take_tls_options(url: &str) -> anyhow::Result<(String, TlsOptions)> {
    let mut options = TlsOptions::default();
    let Some((_, query)) = after_credentials(url).split_once('?') else {
        return Ok((url.to_owned(), options));
    };
    let (mut kept, mut needs_tls) = (Vec::new(), false);
    let pairs: Vec<&str> = query.split('&').filter(|pair| !pair.is_empty()).collect();
    for (index, &pair) in pairs.iter().enumerate() {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
        let given = || (!value.is_empty()).then(|| value.clone());
        match (key, value.as_str()) {
            ("sslmode", _) => options.mode = given(),
            ("sslrootcert", _) => options.root_cert = given().map(Into::into),
            ("sslcert", _) => options.cert = given().map(Into::into),
            ("sslkey", _) => options.key = given().map(Into::into),
            ("ssl", "true") => needs_tls = true,
            ("target_session_attrs", "primary") => kept.push("target_session_attrs=read-write"),
            ("gssencmode", "disable" | "prefer")
            | ("sslsni", "1")
            | ("ssl_min_protocol_version", "TLSv1.2")
            | ("client_encoding" | "sslcompression" | "fallback_application_name", _) => {}
            ("gssencmode" | "ssl" | "sslsni" | "ssl_min_protocol_version", _) => {
                bail!(
                    "DATABASE_URL has a value of `{key}` that Duelbook cannot honour; leave it out"
                )
            }
            _ => {
                check_with_driver(&pairs, index)?;
                kept.push(pair);
            }
        }
    }
    if needs_tls {
        options.insist();
    }
    Ok((format!("{}{}", &url[..url.len() - query.len()], kept.join("&")), options))
}

/// A refusal names the parameter, unless that may be a piece of a badly escaped password.
fn check_with_driver(pairs: &[&str], index: usize) -> anyhow::Result<()> {
    let (key, value) = pairs[index].split_once('=').unwrap_or((pairs[index], ""));
    let Err(error) = format!("postgres://user@/?{key}={value}").parse::<Config>() else {
        return Ok(());
    };
    let may_be_secret = pairs[..index].iter().any(|pair| pair.starts_with("password="))
        || pairs[index..].iter().any(|pair| pair.contains('@'));
    match error.source() {
        Some(cause) if !may_be_secret => {
            bail!("DATABASE_URL has an {cause}; correct that parameter, or leave it out")
        }
        _ => bail!(
            "parameter number {} of DATABASE_URL is unknown or has a bad value; \
             percent-encode any of @ : / ? & % in the password",
            index + 1
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn tls_options_are_split_from_the_rest() {
        let (url, options) = take_tls_options(
            "postgres://u:a?b@h/d?sslmode=verify-ca&connect_timeout=3&sslrootcert=/my%20ca.pem",
        )
        .unwrap();
        assert_eq!(url, "postgres://u:a?b@h/d?connect_timeout=3");
        assert_eq!(options.mode.as_deref(), Some("verify-ca"));
        assert_eq!(options.root_cert.as_deref(), Some(Path::new("/my ca.pem")));
    }

    #[test]
    fn ssl_true_raises_the_mode_and_never_lowers_it() {
        for (query, mode) in [
            ("ssl=true", "require"),
            ("ssl=true&sslmode=prefer", "require"),
            ("sslmode=verify-ca&ssl=true", "verify-ca"),
            ("sslrootcert=system&ssl=true", "verify-full"),
        ] {
            let (_, options) = take_tls_options(&format!("postgres://u@h/d?{query}")).unwrap();
            assert_eq!(options.mode(), mode, "{query}");
        }
    }

    #[test]
    fn a_piece_of_a_password_is_not_taken_for_a_name() {
        for url in ["postgres://u@h/d?password=a&hunter2=b", "postgres://u:a@b?hunter2=c@h/d"] {
            let message = take_tls_options(url).err().unwrap().to_string();
            assert!(message.contains("parameter number") && !message.contains("hunter2"));
        }
    }
}
