# For openapi-generator 7.26. docs/clients.md has the steps.
generatorName: java
library: native
globalProperties: { apiTests: false, modelTests: false, apiDocs: false, modelDocs: false }
additionalProperties:
  invokerPackage: duelbook
  apiPackage: duelbook.api
  modelPackage: duelbook.model
  # Without this, a match fits both its own class and UnknownMatch.
  useOneOfDiscriminatorLookup: true
  # Without this, a list that was never set is sent as [], and a PATCH empties it.
  containerDefaultToNull: true
  # A call's parameters go by name, so a later release's new ones break no code.
  useSingleRequestParameter: true
  # These two leave Jackson as the only library.
  openApiNullable: false
  annotationLibrary: none
  supportUrlQuery: false
  hideGenerationTimestamp: true
# The generator cannot write a union that has a list among its choices.
schemaMappings:
  SettingValue: Object
