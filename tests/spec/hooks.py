"""What Schemathesis needs to know of Duelbook. It loads this through schemathesis.toml."""

import copy
import functools
import itertools
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jsonschema_rs
import schemathesis
from schemathesis import Case, CheckContext, HookContext, Response

from document import Spec
from stage import CLUB, Stage

SPEC = Spec.read()
# Of this many generated requests, one keeps the slug and the ids that it was made with.
ONE_UNSTAGED_IN = 8
# One more than any parameter of a query may have.
LONGEST_PARAMETER = 30_001
calls = itertools.count(1)
real_clubs = {CLUB}


@functools.cache
def stage() -> Stage:
    return Stage(os.environ["DUELBOOK_URL"], os.environ["DUELBOOK_ADMIN_TOKEN"])


@schemathesis.hook
def before_call(ctx: HookContext, case: Case[Any], kwargs: dict[str, Any]) -> None:
    keep_within_a_head(case)
    phase = case.meta.phase.name.value if case.meta else None
    club = case.path_parameters.get("club")
    follows_a_link = phase == "stateful" and str(club) in real_clubs
    if club is None or follows_a_link:
        return
    if phase == "examples" or next(calls) % ONE_UNSTAGED_IN:
        in_path, query, body = copy.deepcopy((case.path_parameters, case.query, case.body))
        stage().direct(case.method, case.path, in_path, query, body)
        case.path_parameters, case.query = in_path, query
        if isinstance(body, dict):
            case.body = body
        renew_key(case)
        if case.path.endswith("/dispute"):
            kwargs["auth"] = sign_as_player


def sign_as_player(request: Any) -> Any:
    """A token that was left out or spoilt on purpose stays so."""
    if request.headers.get("Authorization") == f"Bearer {os.environ['DUELBOOK_ADMIN_TOKEN']}":
        request.headers["Authorization"] = f"Bearer {stage().token_of_first_seat()}"
    return request


def keep_within_a_head(case: Case[Any]) -> None:
    """Keeps to the limit on the whole URL, which the spec states but no schema can hold."""
    for name, value in list((case.query or {}).items()):
        if isinstance(value, str) and len(quote(value, errors="replace")) > LONGEST_PARAMETER:
            case.query[name] = "x" * min(len(value), LONGEST_PARAMETER)
    # Two long parameters fit. One that is too long is what the case is about, so it stays.
    long = [(len(str(value)), name) for name, value in (case.query or {}).items()]
    for _, name in sorted(it for it in long if it[0] > 10_000)[:-2]:
        del case.query[name]


def renew_key(case: Case[Any]) -> None:
    """Generated keys repeat, and a reused one is refused before the body is judged."""
    aim = getattr(case.meta.phase.data, "parameter_location", None) if case.meta else None
    key = case.headers.get("Idempotency-Key")
    # Once a header is changed, Schemathesis puts back a token that it left out on purpose.
    if aim != "header" and isinstance(key, str) and 0 < len(key) < 200:
        case.headers["Idempotency-Key"] = key + case.id


@schemathesis.hook
def after_call(ctx: HookContext, case: Case[Any], response: Response) -> None:
    if case.path == "/v1/clubs" and response.status_code == 201:
        real_clubs.add(response.json()["slug"])
    if case.method != "GET" and response.status_code < 300 and "id" in case.path_parameters:
        stage().replace(str(case.path_parameters["id"]).lower())
    if case.method == case.operation.method.upper():
        with Path(os.environ["SPEC_TALLY"]).open("a", encoding="utf-8") as tally:
            print(case.operation.label, response.status_code, file=tally)


@schemathesis.check
def documented_code(ctx: CheckContext, response: Response, case: Case[Any]) -> None:
    """The schema allows any code, but each operation lists those that it gives today."""
    if case.method == case.operation.method.upper():
        responses = SPEC.operations()[case.operation.label]["responses"]
        codes = SPEC.resolve(responses.get(str(response.status_code), {})).get("x-codes")
        assert codes is None or response.json()["code"] in codes, "The spec lacks this code."


def closed(part: Any) -> Any:
    """A schema, with no room for the fields that it lets a later release add."""
    if isinstance(part, list):
        return [closed(item) for item in part]
    if not isinstance(part, dict):
        return part
    is_object = part.get("type") == "object" and "properties" in part
    keywords = {keyword: closed(inner) for keyword, inner in part.items()}
    return {"additionalProperties": False} | keywords if is_object else keywords


@functools.cache
def closed_validator(reference: str) -> Any:
    components = {"schemas": closed(SPEC.schemas)}
    return jsonschema_rs.validator_for({"$ref": reference, "components": components})


@schemathesis.check
def declared_fields(ctx: CheckContext, response: Response, case: Case[Any]) -> None:
    """The spec allows any further field, but today's server must send none."""
    is_json = "json" in "".join(response.headers.get("content-type", []))
    if case.method == case.operation.method.upper() and is_json:
        responses = SPEC.operations()[case.operation.label]["responses"]
        content = SPEC.resolve(responses.get(str(response.status_code), {})).get("content", {})
        for media in (media for name, media in content.items() if name.endswith("json")):
            is_declared = closed_validator(media["schema"]["$ref"]).is_valid(response.json())
            assert is_declared, "The answer has a field that the spec does not declare."
