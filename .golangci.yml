# `make lint` runs this twice, for the native build and for the browser's.
version: "2"

run:
  relative-path-mode: cfg
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, gocritic, nolintlint, revive, unconvert, wastedassign]

  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    staticcheck:
      checks: [all, -ST1000, -ST1003, -ST1005, -ST1020, -ST1021, -ST1022, -QF*]
    nolintlint:
      allow-unused: true # A line may be needed by only one of the two builds.
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: package-comments
        - name: exported
          arguments: [disable-stuttering-check, disable-checks-on-constants, disable-checks-on-methods]
        - name: file-length-limit
          arguments: [{max: 500}]

    # Determinism: a seed and its commands give the same run on every machine.
    gocritic:
      disable-all: true
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/gen/seed/lint/determinism.go
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(float32|float64|complex64|complex128)$
          msg: "determinism: use integers or fixed point"
        - pattern: ^math\.([^M]|Max$|Min$|Mod|MaxFloat)
          msg: "determinism: floating point differs between processors"
        - pattern: ^time\.(Now|Since|Until|After|AfterFunc|Tick|NewTicker|NewTimer|Sleep)$
          msg: "determinism: the clock never reaches the rules"
        - pattern: ^rand\.(Int|Uint|N$|Float|Norm|Exp|Perm|Shuffle|Read|Text)
          msg: "determinism: draw from a seed's own stream"
        - pattern: ^(sort\.(Sort|Slice)|slices\.(SortFunc|SortedFunc))$
          msg: "determinism: use a stable sort, so that ties never depend on the algorithm"

    # The import order: each rule is one layer, and lists the layers above it.
    depguard:
      rules:
        ebitengine:
          files: ["$all", "!${config-path}/game/client/{window,xr}/**", "!${config-path}/game/tools/gallery/**", "!**/testdata/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only the window and headsets import Ebitengine}
        web:
          files: ["${config-path}/web/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools/cli, desc: &up imports point down the layers in docs/architecture.md}
        lab:
          files: ["${config-path}/game/tools/{balance,lab,search}/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools/cli, desc: *up}
            - {pkg: lawfall/web, desc: *up}
        client:
          files: ["${config-path}/game/client/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools, desc: *up}
            - {pkg: lawfall/web, desc: *up}
        screens:
          files: ["${config-path}/game/client/screen/**", "!$test"]
          deny:
            - {pkg: lawfall/game/client/ui, desc: a screen is given what it needs and never the app}
            - {pkg: lawfall/game/rules, desc: &view screens see a run only through the view and the preview}
        run-screens:
          files: ["${config-path}/game/client/screen/{play,pack,journal,maps,ending,describe,offer,build,calling,voyage}/**", "!$test"]
          deny:
            - {pkg: lawfall/game/run, desc: *view}
        client-parts:
          files: ["${config-path}/game/client/{hud,widget,stage,scene,speaker,input,paint,prefs,newrun}/**", "!$test"]
          deny:
            - {pkg: lawfall/game/client/ui, desc: *up}
            - {pkg: lawfall/game/client/screen, desc: *up}
        run:
          files: ["${config-path}/game/run/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/game/client, desc: *up}
        bot:
          files: ["${config-path}/game/bot/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/game/client, desc: *up}
            - {pkg: lawfall/game/run, desc: *up}
        rules:
          files: ["${config-path}/game/**", "!${config-path}/game/{tools,client,run,bot,world}/**", "!$test"]
          deny:
            - {pkg: lawfall/game/tools, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/game/client, desc: *up}
            - {pkg: lawfall/game/run, desc: *up}
            - {pkg: lawfall/game/bot, desc: *up}
        world:
          files: ["${config-path}/game/world/**", "!$test"]
          list-mode: lax
          allow: [lawfall/game/world]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
        dungeon:
          files: ["${config-path}/{dungeon,gen/mod}/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
        ecology:
          files: ["${config-path}/ecology/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/dungeon, desc: *up}
        land:
          files: ["${config-path}/gen/{planet,overworld,strata,town,lore}/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/dungeon, desc: *up}
            - {pkg: lawfall/ecology, desc: *up}
        art:
          files: ["${config-path}/gen/{art,sound}/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/dungeon, desc: *up}
            - {pkg: lawfall/ecology, desc: *up}
            - {pkg: lawfall/gen/overworld, desc: *up}
            - {pkg: lawfall/gen/town, desc: *up}
            - {pkg: lawfall/gen/lore, desc: *up}
        content:
          files: ["${config-path}/gen/{content,species,tile,item,vignette}/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/dungeon, desc: *up}
            - {pkg: lawfall/ecology, desc: *up}
            - {pkg: lawfall/gen/overworld, desc: *up}
            - {pkg: lawfall/gen/town, desc: *up}
            - {pkg: lawfall/gen/lore, desc: *up}
            - {pkg: lawfall/gen/art, desc: *up}
            - {pkg: lawfall/gen/sound, desc: *up}
        toolkit:
          files: ["${config-path}/gen/{seed,grid,noise,lsystem}/**", "!$test"]
          deny:
            - {pkg: lawfall/game, desc: *up}
            - {pkg: lawfall/web, desc: *up}
            - {pkg: lawfall/dungeon, desc: *up}
            - {pkg: lawfall/ecology, desc: *up}
            - {pkg: lawfall/gen/overworld, desc: *up}
            - {pkg: lawfall/gen/town, desc: *up}
            - {pkg: lawfall/gen/lore, desc: *up}
            - {pkg: lawfall/gen/art, desc: *up}
            - {pkg: lawfall/gen/sound, desc: *up}
            - {pkg: lawfall/gen/content, desc: *up}
            - {pkg: lawfall/gen/species, desc: *up}
            - {pkg: lawfall/gen/tile, desc: *up}
            - {pkg: lawfall/gen/item, desc: *up}
            - {pkg: lawfall/gen/vignette, desc: *up}

  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests, and everything that only shows or stores a run, may use floats and the clock.
      - path: _test\.go$|^(main[^/]*\.go|wasm/|web/|gen/(art|sound)/|game/(client|tools/(cli|balance|lab|bench|gallery|release)|run/(league|race|save|session))/)
        linters: [forbidigo, gocritic]
      # These structs mirror C's, so they keep fields that only the runtime reads.
      - path: ^game/client/xr/openxr/types
        text: ^(field|type offset2Di)
        linters: [unused]
