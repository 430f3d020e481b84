version: "2"

linters:
  default: standard
  enable: [copyloopvar, durationcheck, errorlint, gocritic, intrange, misspell, modernize, nilerr, revive, unconvert, unparam, usetesting, wastedassign]
  settings:
    errorlint:
      # Readers return io.EOF itself, by contract.
      comparison: false

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tumble/tumble]

issues:
  max-same-issues: 0
  max-issues-per-linter: 0
