version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - modernize
    - nilerr
    - noctx
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    lll: {line-length: 120, tab-width: 4}
  exclusions:
    rules:
      # avo is written to be imported so: its functions are the instructions.
      - path: kernel/gen/
        text: dot.imports
      # These methods only mark their types.
      - text: exported method \w+\.IsHappening should have comment
        linters: [revive]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0


