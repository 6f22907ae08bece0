"""Plays `tests/data/story.json`, which has a step for every operation, through a generated client.

A relay is a program that makes one call of its client for each line that it reads. It prints the
status, and the answer as the client has understood it.
"""

import json
import os
import re
import subprocess
from typing import Any
from uuid import uuid4

from conftest import ADMIN_TOKEN
from document import Json, Spec, examples
from programs import ROOT
from receiver import Receiver

# A generated call waits for the end of its answer, and this one has none.
STREAMS = {"follow_events"}
# These depend on what else the server has done, so only their status is checked.
OF_THE_SERVER = {"list_clubs", "get_metrics"}
VARYING_FIELDS = re.compile(r"(created|updated|closed|changed|exported)_at|(owner_)?token|secret")
VARYING_TEXT = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|Anonymous \w+|owls(-\w+)?")


def steps() -> list[Json]:
    """Those that a generated client can take: it reads no stream, and the export only as JSON."""
    story: list[Json] = json.loads((ROOT / "tests/data/story.json").read_text(encoding="utf-8"))
    return [
        step
        for step in story
        if step["operation"] not in STREAMS and step.get("parameters", {}).get("format") != "csv"
    ]


def parameters(spec: Spec, step: Json) -> dict[str, Json]:
    """By place and name, each of the operation's. One that the step does not give is null."""
    given = {"club": "{club}"} | step.get("parameters", {})
    places: dict[str, Json] = {"path": {}, "query": {}, "header": {}}
    for declared in spec.parameters(spec.operation(step["operation"])).values():
        places[declared["in"]][declared["name"]] = given.get(declared["name"])
    return places


def call(spec: Spec, step: Json, kept: dict[str, str]) -> Json:
    """What a relay is told, with the kept values in the place of each `{name}`."""
    operation = spec.operation(step["operation"])
    text = json.dumps({"parameters": parameters(spec, step), "body": step.get("body")})
    text = re.sub(r'"\{(\w+)\}"', lambda it: json.dumps(kept[it[1]]), text)
    filled: Json = json.loads(text.replace('"owls"', json.dumps(kept["club"])))
    return filled | {
        "tag": operation["tags"][0],
        "operation": step["operation"],
        "path": list(filled["parameters"]["path"].values()),
        "token": ADMIN_TOKEN if operation.get("x-role") == "admin" else kept["owner"],
    }


def lasting(value: Any) -> Any:
    """Less what differs between runs, or between clients: ids, times, secrets and null fields."""
    if isinstance(value, dict):
        return {
            name: lasting(field)
            for name, field in value.items()
            if field is not None
            and not VARYING_FIELDS.fullmatch(name)
            and name not in {"next", "url", "message_id", "milliseconds_left"}
        }
    if isinstance(value, list):
        return [lasting(item) for item in value]
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, str):
        return VARYING_TEXT.sub("…", re.sub(r"\+00:00$", "Z", value))
    return value


def check_story(command: list[str], server_url: str, receiver: Receiver) -> None:
    """The client calls every operation but the streams, and gets the answers of the examples."""
    spec, succeeded = Spec.read(), set()
    kept = {"club": f"owls-{uuid4().hex}", "receiver": f"http://{receiver.host}/{uuid4()}"}
    environment, pipe = os.environ | {"DUELBOOK_URL": server_url}, subprocess.PIPE
    with subprocess.Popen(
        command, env=environment, stdin=pipe, stdout=pipe, encoding="utf-8"
    ) as relay:
        assert relay.stdin
        assert relay.stdout
        for index, step in enumerate(steps()):
            name, status = step["operation"], step.get("status", 200)
            told = call(spec, step, kept) | {"index": index, "kept": kept}
            print(json.dumps(told), file=relay.stdin, flush=True)
            answer = json.loads(relay.stdout.readline() or "{}")
            assert answer.get("status") == status, f"{name}: {answer}"
            example = examples(spec.resolve(spec.operation(name)["responses"][str(status)]))
            if step.get("name") in example and name not in OF_THE_SERVER:
                assert lasting(answer["body"]) == lasting(example[step["name"]]), name
            for key, pointer in step.get("keep", {}).items():
                kept[key] = at(answer["body"], pointer)
            if status < 300:
                succeeded.add(name)
    every = {operation["operationId"] for operation in spec.operations().values()}
    assert every - succeeded == STREAMS, "give each operation a step in tests/data/story.json"


def at(value: Any, pointer: str) -> Any:
    for part in pointer.split("/")[1:]:
        value = value[int(part) if isinstance(value, list) else part]
    return value
