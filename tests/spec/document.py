"""Reads an OpenAPI document."""

import json
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

COMMITTED = Path(__file__).resolve().parents[2] / "openapi" / "openapi.json"


class Spec:
    def __init__(self, root: Json) -> None:
        self.root = root
        self.schemas: Json = root["components"]["schemas"]

    @classmethod
    def read(cls, path: Path = COMMITTED) -> Self:
        return cls(json.loads(path.read_text(encoding="utf-8")))

    def resolve(self, part: Json) -> Json:
        """What `part` refers to, with the keywords that stand beside its `$ref`."""
        if "$ref" not in part:
            return part
        target = self.root
        for step in part["$ref"].split("/")[1:]:
            target = target[step]
        return self.resolve(target) | {k: v for k, v in part.items() if k != "$ref"}

    def operations(self) -> dict[str, Json]:
        """By label, such as `GET /v1/me`."""
        return {
            f"{method.upper()} {path}": operation
            for path, item in self.root["paths"].items()
            for method, operation in item.items()
        }

    def operation(self, operation_id: str) -> Json:
        return next(it for it in self.operations().values() if it["operationId"] == operation_id)

    def parameters(self, operation: Json) -> dict[str, Json]:
        """By place and name, such as `query limit`."""
        resolved = map(self.resolve, operation.get("parameters", []))
        return {f"{it['in']} {it['name']}": it for it in resolved}


def examples(holder: Json) -> Json:
    """The JSON examples of a request's body or of a response, by name."""
    content = holder.get("content", {})
    media: Json = next((it for name, it in content.items() if name.endswith("json")), {})
    return {name: example["value"] for name, example in media.get("examples", {}).items()}
