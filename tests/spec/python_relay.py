"""The Python client's relay: see `story.py`."""

import json
import os
import ssl
import sys
from contextlib import suppress
from importlib import import_module
from io import BytesIO
from typing import Any, get_args, get_type_hints

from duelbook_client import AuthenticatedClient
from duelbook_client.types import File, Unset

# Each client would otherwise load all root certificates anew.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def typed(hint: Any, value: Any) -> Any:
    """The value as the first of the hint's types that takes it."""
    for kind in get_args(hint) or [hint]:
        with suppress(KeyError, ValueError):
            if kind is File:
                return File(BytesIO(value.encode()))
            if kind is not Unset:
                return getattr(kind, "from_dict", kind)(value)
    raise ValueError(f"{value} is no {hint}")


def answer(call: dict[str, Any]) -> dict[str, Any]:
    module = import_module(f"duelbook_client.api.{call['tag'].lower()}.{call['operation']}")
    given = {"body": call["body"]}
    for place in call["parameters"].values():
        given |= {name.lower().replace("-", "_"): value for name, value in place.items()}
    hints = get_type_hints(module.sync_detailed)
    arguments = {name: typed(hints[name], it) for name, it in given.items() if it is not None}
    with AuthenticatedClient(os.environ["DUELBOOK_URL"], call["token"], verify_ssl=TLS) as client:
        response = module.sync_detailed(client=client, **arguments)
    parsed = response.parsed
    body = parsed.to_dict() if hasattr(parsed, "to_dict") else parsed
    return {"status": response.status_code, "body": body}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
