version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - misspell
    - noctx
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # The import rules of docs/architecture.md.
    depguard:
      rules:
        pure:
          files: ["**/game/**", "**/tools/**", "**/data/*.go", "!$test"]
          deny:
            - { pkg: net/http, desc: rules and tools know nothing of HTTP }
            - { pkg: github.com/archdemon/archdemon/web, desc: rules and tools know nothing of pages or languages }
        features:
          files: ["$all", "!**/web/web.go", "!**/web/internal/feature/booth/**", "!**/web/internal/feature/**/*_test.go"]
          deny:
            - &feature { pkg: github.com/archdemon/archdemon/web/internal/feature, desc: web.go hands in what crosses }
        relay:
          files: ["**/web/internal/feature/booth/**", "!$test"]
          list-mode: lax
          allow: [github.com/archdemon/archdemon/web/internal/feature/booth/]
          deny: [*feature]
        shared:
          files: ["**/web/**", "!**/web/internal/feature/**"]
          list-mode: lax
          allow:
            - github.com/archdemon/archdemon/web/templates/layout
            - github.com/archdemon/archdemon/web/templates/cards
            - github.com/archdemon/archdemon/web/templates/paste
            - github.com/archdemon/archdemon/web/templates/keep
            - github.com/archdemon/archdemon/web/templates/likeness
            - github.com/archdemon/archdemon/web/templates/notation
          deny:
            - { pkg: github.com/archdemon/archdemon/web/templates, desc: only a feature shows its own templates }
        templates:
          files: ["**/web/templates/**"]
          deny:
            - { pkg: github.com/archdemon/archdemon/web/internal/httpx, desc: templates do not see the request }
        home:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/home/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/home }]
        event:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/event/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/event }]
        solo:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/solo/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/solo }]
        booth:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/booth/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/booth }]
        dice:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/dice/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/dice }]
        names:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/names/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/names }]
        scenario:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/scenario/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/scenario }]
        lists:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/lists/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/lists }]
        shelf:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/shelf/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/shelf }]
        deck:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/deck/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/deck }]
        story:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/story/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/story }]
        character:
          files: ["**/web/internal/feature/**", "!**/web/internal/feature/character/**"]
          deny: [{ pkg: github.com/archdemon/archdemon/web/templates/character }]
    misspell:
      locale: UK
      ignore-rules: [center, color, colorful] # in CSS, scripts and libraries
  exclusions:
    # Imports in .templ files show only in their generated code.
    generated: disable
    rules:
      - path: _templ\.go$
        linters: [errcheck, errorlint, gochecknoglobals, gocritic, ineffassign, misspell, revive, staticcheck, unconvert, unparam, unused]
      - path: _test\.go$
        text: dot-imports
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
