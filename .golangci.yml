version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - predeclared
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # files that are written check it all the same
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - puzzlekit
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
