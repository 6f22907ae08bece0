# shellcheck shell=bash
# For scripts/test-spec and scripts/test-clients, most of whose steps keep only one core busy.

# side_by_side FUNCTION...: runs them at once, and then prints each one's output and time.
# It waits for all, so that no server is left behind, and fails if any has failed.
side_by_side() {
    local lane logs failed=0
    local -A jobs
    logs=$(mktemp -d)
    for lane; do
        (
            # A script's background jobs would otherwise ignore Ctrl-C.
            trap - INT
            TIMEFORMAT="$lane: %0R s, with %0U s of user and %0S s of system CPU"
            time "$lane"
        ) >"$logs/$lane" 2>&1 &
        jobs[$lane]=$!
    done
    for lane; do
        wait "${jobs[$lane]}" || { failed=1 && echo "FAILED: $lane" >>"$logs/$lane"; }
        cat "$logs/$lane"
    done
    rm -r "$logs"
    return "$failed"
}
