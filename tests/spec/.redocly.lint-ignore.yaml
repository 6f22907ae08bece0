# The stream's `x-events` refers to these, and Redocly does not look into extensions.
../../openapi/openapi.json:
  no-unused-components:
    - "#/components/schemas/MatchEvent"
    - "#/components/schemas/ReadyEvent"
