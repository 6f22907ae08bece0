extends:
  - recommended-strict
rules:
  # The repository names no licence.
  info-license: off
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
  no-invalid-parameter-examples: error
  operation-description: error
  operation-tag-defined: error
  parameter-description: error
