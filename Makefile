# Fyne takes minutes to compile, so every command shares one set of build tags.
TAGS := no_animations,migrated_fynedo

# What Fyne needs to build and to draw, by its Debian and Ubuntu names.
PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libxkbcommon-dev

# The linter is kept out of go.mod, where it would move the pinned versions.
LINT_VERSION := 2.15.0
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/takuban-tools

VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
LINUX = takuban-$(VERSION)-linux-$(shell go env GOARCH)
WINDOWS = takuban-$(VERSION)-windows-amd64
MINGW := x86_64-w64-mingw32
RELEASE := -trimpath -tags $(TAGS)
PACKAGING := cmd/takuban/packaging
LICENCES := cmd/takuban/internal/cli/licences.txt
BENCH := .

.PHONY: run build test test-ime test-wine race fuzz bench soak format lint api fixtures font licences package package-linux package-windows package-macos packages linter

run: build
	bin/takuban $(ARGS)

build: packages
	go build -tags $(TAGS) -o bin/ ./cmd/takuban

# The phones' pages are tested in Chromium.
test: packages
	@$(MAKE) --no-print-directory packages PACKAGES=chromium
	go test -tags $(TAGS) -timeout 40m ./...

# Types into the real program through fcitx5 and Mozc.
test-ime: build
	@$(MAKE) --no-print-directory packages PACKAGES='xvfb openbox xdotool x11-utils dbus-x11 fcitx5 fcitx5-mozc'
	TAKUBAN_IME_PROGRAM=$(CURDIR)/bin/takuban go test -count 1 -tags $(TAGS) ./cmd/takuban/internal/imetest

# Runs the Windows package under Wine, and leaves a screenshot in dist/wine.png.
test-wine: package-windows
	@$(MAKE) --no-print-directory packages PACKAGES='wine wine64 locales xvfb xauth openbox xdotool imagemagick'
	xvfb-run -a -s '-screen 0 1280x720x24' $(PACKAGING)/wine/test.sh dist/$(WINDOWS) dist/wine.png

# The tests that share data between goroutines have "Concurrently" in their names. None
# of them needs Fyne, which would have to be compiled a second time.
race:
	go test -race -run Concurrently $$(grep -rl --include='*_test.go' '^func Test.*Concurrently' . | xargs dirname | sort -u)

# Feeds one reader changed files, in at most 6 GB: make fuzz FUZZ=FuzzHouseRules FUZZTIME=10m
# A fuzzer outside ./data needs its package: PACKAGE=./data/internal/formats/rolltable FUZZ=FuzzRead
fuzz:
	ulimit -v 6000000; go test $(or $(PACKAGE),./data) -run '^$$' -fuzz '^$(or $(FUZZ),FuzzCampaignFile)$$' -fuzztime $(or $(FUZZTIME),30s) -fuzzminimizetime 0s -parallel 1

# One package at a time, so that none is timed beside another. They share the
# campaigns that are generated first. BENCH=Search picks benchmarks by name.
bench: packages
	@[ -n "$$DISPLAY" ] || $(MAKE) --no-print-directory packages PACKAGES='xvfb xauth'
	@campaigns=$$(mktemp -d) || exit 1; trap 'rm -rf "$$campaigns"' EXIT; \
	go run ./cmd/takuban/internal/campaigntest/generate "$$campaigns" || exit 1; \
	TAKUBAN_BENCH_DIR=$$campaigns $(if $(DISPLAY),,xvfb-run -a -s '-screen 0 1280x720x24') go test -tags $(TAGS) -p 1 -timeout 60m -run '^$$' -bench '$(BENCH)' ./...

# The random play of the tests, for much longer: make soak STEPS=5000
soak:
	go test -timeout 0 -run '/random_play/long_game' $$(dirname $$(grep -l rulestest.Run rules/internal/*/*_test.go) | sort -u | sed 's|^|./|') -steps $(or $(STEPS),100000)

# Adds newly exported names to the list that the tests hold the code to.
api:
	go test ./cmd/takuban/internal/repotest -run ExportedNames -accept

# Stores today's formats, for every later version to open: make fixtures NAME=0.2.0
fixtures:
	go test ./cmd/takuban/internal/repotest -run Fixture -add-fixture '$(or $(NAME),$(VERSION))'

# Cuts the window's small bold font from the whole one.
font:
	@$(MAKE) --no-print-directory packages PACKAGES='python3-fonttools unicode-data'
	$(PACKAGING)/common-bold.py

licences:
	$(PACKAGING)/licences.sh >$(LICENCES).new && mv $(LICENCES).new $(LICENCES) || { rm -f $(LICENCES).new; exit 1; }

package: package-linux package-windows

package-linux: packages licences
	rm -rf dist/$(LINUX) && mkdir -p dist/$(LINUX)
	go build $(RELEASE) -ldflags '-s -w' -o dist/$(LINUX)/ ./cmd/takuban
	cp $(PACKAGING)/io.github.takuban.desktop $(PACKAGING)/install.sh dist/$(LINUX)/
	cp gui/icon.png dist/$(LINUX)/io.github.takuban.png
	cp $(LICENCES) dist/$(LINUX)/LICENCES.txt
	tar -czf dist/$(LINUX).tar.gz --owner=0 --group=0 -C dist $(LINUX)

package-windows: licences
	@$(MAKE) --no-print-directory packages PACKAGES='gcc-mingw-w64-x86-64-win32 zip'
	rm -rf dist/$(WINDOWS) dist/$(WINDOWS).zip && mkdir -p dist/$(WINDOWS)
	$(MINGW)-windres -I $(PACKAGING) $(PACKAGING)/takuban.rc -O coff -o dist/icon.o
	CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=$(MINGW)-gcc go build $(RELEASE) \
		-ldflags '-s -w -H windowsgui -extldflags dist/icon.o' -o dist/$(WINDOWS)/ ./cmd/takuban
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -trimpath -ldflags '-s -w' -o dist/$(WINDOWS)/takuban.com ./$(PACKAGING)/console
	cp $(LICENCES) dist/$(WINDOWS)/LICENCES.txt
	cd dist && rm icon.o && zip -qr $(WINDOWS).zip $(WINDOWS)

# On a Mac only, and untried.
package-macos: licences
	$(PACKAGING)/macos.sh $(VERSION) $(TAGS) dist/takuban-$(VERSION)-macos

# Formats the code, and wraps its long lines.
format: linter
	"$(TOOLS)/golangci-lint" fmt

lint: packages linter
	@"$(TOOLS)/golangci-lint" fmt --diff || { echo "Run: make format" >&2; exit 1; }
	go vet -tags $(TAGS) ./...
	"$(TOOLS)/golangci-lint" run --allow-serial-runners ./...

# Systems without apt are left alone: the README says what they need.
packages:
	@command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || exit 0; \
	missing=; \
	for package in $(PACKAGES); do \
		dpkg-query -W -f '$${Status}\n' $$package 2>/dev/null | grep -q 'ok installed' || missing="$$missing $$package"; \
	done; \
	[ -n "$$missing" ] || exit 0; \
	echo "Installing system packages:$$missing"; \
	sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
	$$sudo apt-get update -q || echo "Some package lists could not be updated; trying with those at hand."; \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing

linter:
	@"$(TOOLS)/golangci-lint" version 2>/dev/null | grep -qF " $(LINT_VERSION) " || { \
		echo "Installing golangci-lint $(LINT_VERSION) in $(TOOLS)"; \
		GOBIN="$(TOOLS)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION); }
