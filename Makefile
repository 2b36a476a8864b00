# Fyne takes minutes to compile, so every command shares one set of build tags.
TAGS := no_animations,migrated_fynedo

# What Fyne needs to build and to draw, by its Debian and Ubuntu names.
PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libxkbcommon-dev

# The linter is kept out of go.mod, where it would move the pinned versions.
LINT_VERSION := 2.15.0
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/takuban-tools

.PHONY: run build test lint packages linter

run: build
	bin/takuban $(ARGS)

build: packages
	go build -tags $(TAGS) -o bin/ ./cmd/takuban

test: packages
	go test -tags $(TAGS) -timeout 20m ./...

lint: packages linter
	@unformatted=$$(gofmt -l .) || exit 1; \
	if [ -n "$$unformatted" ]; then echo "Run gofmt on:" $$unformatted >&2; exit 1; fi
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
