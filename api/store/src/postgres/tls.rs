//! libpq's `sslmode`s, on rustls.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{anyhow, bail};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{
    CertificateDer, PrivateKeyDer, ServerName, SubjectPublicKeyInfoDer, UnixTime,
};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, Version};

/// The TLS parameters of a connection URL.
#[derive(Default)]
pub(super) struct TlsOptions {
    pub mode: Option<String>,
    pub root_cert: Option<PathBuf>,
    pub cert: Option<PathBuf>,
    pub key: Option<PathBuf>,
}

impl TlsOptions {
    pub fn disabled() -> Self {
        Self { mode: Some("disable".to_owned()), ..Self::default() }
    }

    /// The `sslmode` that holds.
    pub fn mode(&self) -> &str {
        self.mode.as_deref().unwrap_or(if self.trusts_system() { "verify-full" } else { "prefer" })
    }

    /// Rules out plain text.
    pub fn insist(&mut self) {
        if matches!(self.mode(), "disable" | "allow" | "prefer") {
            self.mode = Some("require".to_owned());
        }
    }

    fn trusts_system(&self) -> bool {
        self.root_cert.as_deref() == Some(Path::new("system"))
    }
}

pub(super) struct Tls {
    attempts: &'static [SslMode],
    connector: MakeRustlsConnect,
}

impl Tls {
    pub fn new(options: &TlsOptions) -> anyhow::Result<Self> {
        let (mode, system) = (options.mode(), options.trusts_system());
        let attempts: &[SslMode] = match mode {
            "disable" => &[SslMode::Disable],
            "allow" => &[SslMode::Disable, SslMode::Prefer],
            "prefer" => &[SslMode::Prefer, SslMode::Disable],
            "require" | "verify-ca" | "verify-full" => &[SslMode::Require],
            _ => bail!(
                "DATABASE_URL has an unknown sslmode; \
                 use disable, allow, prefer, require, verify-ca or verify-full"
            ),
        };
        let trusted = match mode {
            "verify-full" if system => Some(rustls_native_certs::load_native_certs().certs),
            _ if system => bail!("sslrootcert=system in DATABASE_URL needs sslmode=verify-full"),
            "disable" => None,
            _ => root_file(options).map(|file| read_certificates(&file)).transpose()?,
        };
        if trusted.is_none() && mode.starts_with("verify") {
            bail!(
                "sslmode={mode} needs a root certificate; add sslrootcert=/path/to/ca.pem to \
                 DATABASE_URL, or use sslmode=verify-full&sslrootcert=system"
            );
        }
        let config = client_config(options, trusted, mode == "verify-full")?;
        Ok(Self { attempts, connector: MakeRustlsConnect::new(config) })
    }

    /// The ways to try to connect, in order.
    pub fn attempts(&self) -> &'static [SslMode] {
        self.attempts
    }

    pub fn connector(&self) -> MakeRustlsConnect {
        self.connector.clone()
    }
}

fn root_file(options: &TlsOptions) -> Option<PathBuf> {
    let in_home = || Some(std::env::home_dir()?.join(".postgresql/root.crt"));
    options.root_cert.clone().or_else(|| in_home().filter(|file| file.exists()))
}

fn read_certificates(file: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let cause = match CertificateDer::pem_file_iter(file).and_then(Iterator::collect) {
        Ok(certificates) if !Vec::is_empty(&certificates) => return Ok(certificates),
        Ok(_) => "it holds none".to_owned(),
        Err(error) => error.to_string(),
    };
    bail!(
        "cannot read certificates from {} ({cause}); name a PEM file in DATABASE_URL",
        file.display()
    )
}

fn client_config(
    options: &TlsOptions,
    trusted: Option<Vec<CertificateDer<'static>>>,
    check_name: bool,
) -> anyhow::Result<ClientConfig> {
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but builds with only a C compiler"
    )]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let verifier = Verifier { trust: trusted.map(Trust::new), check_name, algorithms };
    let builder = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match (&options.cert, &options.key) {
        (None, None) => builder.with_no_client_auth(),
        (Some(cert), Some(key)) => {
            let unusable = |cause: String| {
                anyhow!(
                    "cannot use the key {} ({cause}); give sslcert's key, as unencrypted PEM",
                    key.display()
                )
            };
            let key = PrivateKeyDer::from_pem_file(key).map_err(|e| unusable(e.to_string()))?;
            builder
                .with_client_auth_cert(read_certificates(cert)?, key)
                .map_err(|e| unusable(e.to_string()))?
        }
        _ => bail!("DATABASE_URL has only one of sslcert and sslkey; give both"),
    };
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok(config)
}

#[derive(Debug)]
struct Trust {
    certificates: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
}

impl Trust {
    fn new(certificates: Vec<CertificateDer<'static>>) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates.iter().cloned());
        Self { certificates, roots }
    }
}

/// Checks the chain only when there is a root certificate, and the name only for `verify-full`.
#[derive(Debug)]
struct Verifier {
    trust: Option<Trust>,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        end_entity: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        server_name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(trust) = &self.trust else { return Ok(ServerCertVerified::assertion()) };
        if key_of_version_1(end_entity).is_some() {
            return Err(rustls::Error::General(
                "PostgreSQL's certificate is of X.509 version 1, which Duelbook cannot check; \
                 issue it again with a subjectAltName"
                    .to_owned(),
            ));
        }
        let certificate = ParsedCertificate::try_from(end_entity)?;
        let chain = verify_server_cert_signed_by_trust_anchor(
            &certificate,
            &trust.roots,
            intermediates,
            now,
            self.algorithms.all,
        );
        match chain {
            // `openssl req -x509` marks a self-signed certificate as an authority, which rustls
            // refuses in a server. libpq accepts it when that very certificate is the root.
            Err(rustls::Error::InvalidCertificate(CertificateError::Other(_)))
                if trust.certificates.contains(end_entity) => {}
            other => other?,
        }
        if self.check_name {
            verify_server_name(&certificate, server_name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.algorithms;
        match key_of_version_1(certificate) {
            Some(key) => {
                crypto::verify_tls13_signature_with_raw_key(message, &key, signature, algorithms)
            }
            None => crypto::verify_tls13_signature(message, certificate, signature, algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// rustls reads only certificates of version 3, and `openssl x509 -req` long made version 1. The
/// key of such a one is enough to encrypt with.
fn key_of_version_1(certificate: &CertificateDer<'_>) -> Option<SubjectPublicKeyInfoDer<'static>> {
    let signed = Certificate::from_der(certificate).ok()?.tbs_certificate;
    let key = signed.subject_public_key_info.to_der().ok()?;
    (signed.version == Version::V1).then(|| key.into())
}
