# make build      bin/puzzle
# make install    the same, into $(BINDIR)
# make test       every test that needs no outside data
# make lint       go vet and golangci-lint
# make generate   the assembly, from internal/asmgen
# make corpus     the public data sets in CORPUS
# make bench      times beside the peers on PATH; ONLY=regexp picks workloads, BASELINE=binary adds an earlier build
# make fuzz       each fuzz target for FUZZTIME
# make dist       release archives in dist/

CORPUS   ?= ../shared/data
FUZZTIME ?= 1m
VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null)
BINDIR   ?= $(if $(PREFIX),$(PREFIX)/bin,$(or $(shell go env GOBIN),$(shell go env GOPATH)/bin))

LINTER  := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
LDFLAGS := -s -w -X puzzlekit/internal/cli.version=$(VERSION)
# Without cgo the binary is static, and starts a millisecond sooner.
BUILD   := CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)'

.PHONY: build install test lint generate corpus bench fuzz dist clean

build:
	$(BUILD) -o bin/puzzle ./cmd/puzzle

install:
	$(BUILD) -o '$(DESTDIR)$(BINDIR)/' ./cmd/puzzle
	@echo 'Installed puzzle in $(DESTDIR)$(BINDIR)'

test:
	CGO_ENABLED=0 go test ./...

lint:
	go vet ./...
	go run $(LINTER) run ./...
	cd internal/asmgen && go vet ./... && go run $(LINTER) run ./...

generate:
	cd internal/asmgen && go generate ./...

corpus:
	@test -d '$(CORPUS)' || { echo 'No public data in $(CORPUS); set CORPUS.' >&2; exit 2; }
	CORPUS='$(abspath $(CORPUS))' CGO_ENABLED=0 go test -count=1 -run '^TestCorpus' ./internal/cli/... ./internal/judge/...

bench: build
	$(BUILD) -tags purego -o bin/puzzle-portable ./cmd/puzzle
	go run ./cmd/bench -puzzle '$(abspath bin/puzzle)' -portable '$(abspath bin/puzzle-portable)' \
		-corpus '$(abspath $(CORPUS))' -only '$(ONLY)' -baseline '$(BASELINE)'

fuzz:
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) $$package; \
		done; \
	done

dist:
	go run ./cmd/dist -version '$(VERSION)' -ldflags '$(LDFLAGS)' -out dist

clean:
	rm -rf bin dist
