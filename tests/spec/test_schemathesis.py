"""Generated requests get no 5xx and no response outside the spec, and reach every operation."""

import os
import subprocess
from pathlib import Path

from conftest import ADMIN_TOKEN
from document import COMMITTED, Spec
from receiver import Receiver

SECONDS = os.environ.get("SCHEMATHESIS_SECONDS", "150")
SEED = os.environ.get("SCHEMATHESIS_SEED", "1")


def test_generated_requests_are_answered_as_the_spec_says(
    server_url: str, work: Path, receiver: Receiver
) -> None:
    tally = work / "tally.txt"
    tally.write_text("")
    environment = os.environ | {
        "DUELBOOK_URL": server_url,
        "DUELBOOK_ADMIN_TOKEN": ADMIN_TOKEN,
        "DUELBOOK_RECEIVER": f"http://{receiver.host}/generated",
        "SPEC_TALLY": str(tally),
    }
    settings = Path(__file__).with_name("schemathesis.toml")
    run = ["schemathesis", "--config-file", str(settings), "run", str(COMMITTED)]
    # The examples reach every operation, so they get all the time that a busy machine needs.
    for options in (
        ["--phases", "examples"],
        ["--phases", "coverage,fuzzing,stateful", "--max-time", SECONDS],
    ):
        command = [*run, "--url", server_url, "--seed", SEED, *options]
        subprocess.run(command, env=environment, cwd=work, check=True)

    answers = (line.rsplit(" ", 1) for line in tally.read_text().splitlines())
    succeeded = {label for label, status in answers if status.startswith("2")}
    assert Spec.read().operations().keys() - succeeded == set()
