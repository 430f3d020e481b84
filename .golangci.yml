version: "2"

linters:
  default: standard
  enable: [copyloopvar, durationcheck, errorlint, gocritic, intrange, lll, misspell, modernize, nilerr, revive, unconvert, unparam, usetesting, wastedassign]
  settings:
    errorlint:
      # Readers return io.EOF itself, by contract.
      comparison: false
    lll:
      line-length: 120
  exclusions:
    rules:
      # A test's raw string is a program or a script, which reads best in one piece.
      - linters: [lll]
        path: _test\.go$
        source: '`'

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tumble/tumble]

issues:
  max-same-issues: 0
  max-issues-per-linter: 0
