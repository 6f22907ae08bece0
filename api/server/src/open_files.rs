use nix::sys::resource::{Resource, getrlimit, setrlimit};

/// More than is ever needed, and what systems with no hard limit still allow.
const ENOUGH: u64 = 65_536;

/// Each connection is an open file, and the usual soft limit is 1,024. This raises it as far as the
/// hard limit lets it, and gives the limit that then holds.
pub fn raise_limit() -> usize {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE).expect("every Unix has this limit");
    let wanted = hard.min(ENOUGH).max(soft);
    let limit = setrlimit(Resource::RLIMIT_NOFILE, wanted, hard).map_or(soft, |()| wanted);
    if limit < ENOUGH / 4 {
        tracing::warn!(limit, "few open files are allowed, and so few live listeners");
    }
    limit.min(ENOUGH) as usize
}
