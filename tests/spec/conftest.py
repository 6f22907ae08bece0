"""A real server for the whole run of `scripts/test-spec` or `scripts/test-clients`."""

import os
import re
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest

from receiver import Receiver

pytest.register_assert_rewrite("story")

ADMIN_TOKEN = "the-admin-token-of-the-spec-tests"
LOG = os.environ.get("SPEC_SERVER_LOG", "server.log")


@pytest.fixture(scope="session")
def work() -> Path:
    """The folder with the tools and the generated clients."""
    return Path(os.environ["SPEC_WORK"])


@pytest.fixture(scope="session")
def receiver() -> Iterator[Receiver]:
    with Receiver() as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield listening
        listening.shutdown()


@pytest.fixture(scope="session")
def server_url(work: Path, receiver: Receiver) -> Iterator[str]:
    # Not pytest's own folder, which PostgreSQL's user could not enter when the tests run as root.
    with tempfile.TemporaryDirectory() as folder, (work / LOG).open("w") as log:
        Path(folder).chmod(0o755)
        inherited = {k: v for k, v in os.environ.items() if not re.match("DUELBOOK_|DATABASE_", k)}
        settings = {
            "DUELBOOK_ADMIN_TOKEN": ADMIN_TOKEN,
            "DUELBOOK_BIND": "127.0.0.1:0",
            "DUELBOOK_DATA_DIR": f"{folder}/data",
            "DUELBOOK_RATE_LIMIT": "0",
            # Whatever URL is generated, the server looks up and connects to nothing else.
            "DUELBOOK_WEBHOOK_HOSTS": receiver.host,
            "DUELBOOK_WEBHOOK_NETWORKS": "127.0.0.1",
        }
        command, environment = [os.environ["SPEC_PROGRAM"], "serve"], inherited | settings
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
        ) as server:
            try:
                lines = (re.search(r"serving at (\S+)", line) for line in server.stdout or [])
                serving = next(filter(None, lines), None)
                assert serving, f"the server ended: see {log.name}"
                yield serving[1]
            finally:
                server.terminate()
                server.communicate()
