# For openapi-generator 7.26. docs/clients.md has the steps.
generatorName: go
globalProperties: { apiTests: false, modelTests: false, apiDocs: false, modelDocs: false }
additionalProperties:
  packageName: duelbook
  withGoMod: false
  useOneOfDiscriminatorLookup: true
  # Constants share one namespace, and several enums have a value such as `rating`.
  enumClassPrefix: true
  # A later release may add fields to a response.
  disallowAdditionalPropertiesIfNotPresent: false
# The constructor of Club is called NewClub, so the schema of that name needs another.
modelNameMappings:
  NewAdjustment: AdjustmentDraft
  NewClub: ClubDraft
  NewMatch: MatchDraft
  NewPlayer: PlayerDraft
  NewRuleset: RulesetDraft
  NewSeason: SeasonDraft
  NewToken: TokenDraft
  NewTournament: TournamentDraft
  NewWebhook: WebhookDraft
