# `make run`, `league`, `web`, `dist` and `install` need only Go, and git for earlier rules versions. The other targets install what they need.

LINTER_VERSION := 2.12.2
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/lawfall
LINTER ?= $(CACHE)/$(LINTER_VERSION)/bin/golangci-lint
# One for each checkout: a shared cache gives findings under another's paths, which no exclusion matches.
export GOLANGCI_LINT_CACHE := $(CACHE)/findings$(CURDIR)
PACKAGES ?= ./...

# As the release builds are made, so that the linter, the tests and they compile each package once.
export CGO_ENABLED := 0
export GOFLAGS += -trimpath

.PHONY: run league test quick golden sweep lint lint-go lint-page setup-and-lint-page setup web dist install bench gallery

run:
	@go run ./web/build run

league:
	@go run ./web/build web --quick
	@go build -o dist/lawfall-league ./web/league
	@exec dist/lawfall-league

web:
	go run ./web/build web

dist:
	go run ./web/build dist

install:
	go run ./web/build install

# The linter has vetted the code. Collecting less garbage, within a limit, saves minutes.
test quick lint sweep: export GOGC := 400
test quick lint sweep: export GOMEMLIMIT := 3GiB
# The browser's tests take longest and run one at a time, so they start first.
test: lint
	go test -vet=off -count=1 -timeout 30m $(if $(filter ./...,$(PACKAGES)),./web ./web/platforms) $(PACKAGES)

# Every package but those whose tests drive a browser, which also hold all that need a display or an emulator.
QUICK = $$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' $(PACKAGES) | grep -v '[[ ]lawfall/web/chromium[] ]' | cut -d' ' -f1)
quick:
	@$(MAKE) --no-print-directory -j lint-go lint-page
	go test -vet=off -short $(QUICK)
	@echo "Left to make test: the browser, display, emulator and PostgreSQL tests, and the bot's balance runs."

# The same tests, with every sweep over seeds at its full count.
sweep: setup
	LAWFALL_SWEEP=full go test -count=1 -timeout 12h $(PACKAGES)

# Remakes the golden worlds, recordings and export of a rules version that is not yet released.
golden:
	go test -count=1 ./game/tools/cli ./game/run/session -run Golden -update

bench: setup
	$(if $(shell command -v xvfb-run),xvfb-run -a) go run ./game/tools/bench

# Contact sheets of every sprite, and every screen at desktop and phone size, in dist/gallery.
gallery: setup
	go run . sheets dist/gallery
	$(if $(shell command -v xvfb-run),xvfb-run -a) go run ./game/tools/gallery -out dist/gallery

# Go is linted while the set-up downloads.
lint:
	@$(MAKE) --no-print-directory -j lint-go setup-and-lint-page

setup-and-lint-page: setup
	@$(MAKE) --no-print-directory lint-page

lint-go: $(LINTER)
	$(LINTER) run $(PACKAGES)
	GOOS=js GOARCH=wasm $(LINTER) run $$(GOOS=js GOARCH=wasm go list -deps -f '{{if .Module}}{{if .Module.Main}}{{.Dir}}{{end}}{{end}}' ./wasm/...)

lint-page: web/node_modules/.package-lock.json
	cd web && npm run --silent lint

setup:
	@.ci/setup

# Kept outside go.mod, so that the game does not depend on the linter's libraries. Building it takes two minutes.
$(LINTER):
	@echo "Installing golangci-lint $(LINTER_VERSION) into $(@D); this happens once."
ifneq ($(shell command -v micromamba),)
	micromamba create --yes --quiet --prefix $(dir $(@D)) --channel conda-forge golangci-lint=$(LINTER_VERSION)
else
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)
endif

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci
