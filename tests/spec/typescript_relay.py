"""Prints the TypeScript client's relay: see `story.py`.

That client is nothing but types, so each step is written out as a call for the compiler to check.
"""

import json
import re

from document import Json, Spec
from story import parameters, steps

PROGRAM = """\
import { createInterface } from "node:readline";
import createClient, { type Client } from "openapi-fetch";
import type { paths } from "./duelbook.js";

type Answer = Promise<{ data?: unknown; error?: unknown; response: Response }>;

const steps: ((api: Client<paths>, kept: (name: string) => string) => Answer)[] = [
%s
];

for await (const line of createInterface({ input: process.stdin })) {
  const { index, token, kept } = JSON.parse(line);
  const headers = { Authorization: `Bearer ${token}` };
  const api = createClient<paths>({ baseUrl: process.env.DUELBOOK_URL, headers });
  const { data, error, response } = await steps[index]!(api, (name) => kept[name]);
  console.log(JSON.stringify({ status: response.status, body: data ?? error }));
}
"""
AS_FILE = 'bodySerializer: (it) => it, headers: { "Content-Type": "application/octet-stream" }'


def written_out(spec: Spec, step: Json) -> str:
    operation = spec.operation(step["operation"])
    method, path = next(key for key, it in spec.operations().items() if it is operation).split()
    places = {
        place: {name: value for name, value in declared.items() if value is not None}
        for place, declared in parameters(spec, step).items()
    }
    options = [f"params: {json.dumps({place: it for place, it in places.items() if it})}"]
    if "body" in step:
        options.append(f"body: {json.dumps(step['body'])}")
    if isinstance(step.get("body"), str):
        options.append(AS_FILE)
    if "lines" in step:
        options.append('parseAs: "text"')
    filled = re.sub(r'"\{(\w+)\}"', r'kept("\1")', ", ".join(options).replace('"owls"', '"{club}"'))
    return f'  (api, kept) => api.{method}("{path}", {{ {filled} }}),'


if __name__ == "__main__":
    spec = Spec.read()
    print(PROGRAM % "\n".join(written_out(spec, step) for step in steps()), end="")
