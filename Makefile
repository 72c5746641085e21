OPA_VERSION := v1.22.4
REGAL_VERSION := v0.42.0
GOLANGCI_LINT_VERSION := v2.12.2

# The tools are installed here by version, and stay out of go.mod.
TOOLS ?= $(CURDIR)/.tools
OPA := $(TOOLS)/opa-$(OPA_VERSION)/opa
REGAL := $(TOOLS)/regal-$(REGAL_VERSION)/regal
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
WITH_OPA := PATH="$(dir $(OPA)):$$PATH"

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
LDFLAGS := -X github.com/podfate/podfate/cmd/evaluate/internal/cli.release=$(VERSION)
REGO := policies policy_test bundles
# Stock OPA runs the cases too, with testdata/cases/KIND/NAME.yaml as data.cases.KIND.NAME.
CASES := $(foreach file,$(wildcard testdata/cases/*/*.yaml),$(subst /,.,$(file:testdata/%.yaml=%)):$(file))
OPA_TEST = $(OPA) test --timeout 15m policies policy_test $(CASES)
FUZZTIME ?= 5m

.PHONY: build bundle test cover race lint generate bench load fuzz e2e dist

build:
	go build -ldflags '$(LDFLAGS)' -o bin/evaluate ./cmd/evaluate

bundle: build
	bin/evaluate bundle build policies --to bundles/bundle.tar.gz

test: $(OPA)
	$(OPA) test --timeout 2m policies policy_test
	$(WITH_OPA) go test -timeout 30m ./...

# The coverage counts the tests too, so 97% of all is 95% of the policy. It prints no failure, so a second run does.
cover: $(OPA)
	$(OPA_TEST) --threshold 97 >/dev/null || { $(OPA_TEST); exit 1; }

race:
	CGO_ENABLED=1 go test -race -run 'AtOnce|Reload|Watch|Deadlines|Shared|Gap' ./engine ./engine/cluster
	CGO_ENABLED=1 go test -race ./engine/controller ./cmd/evaluate/internal/service ./cmd/evaluate/internal/ordered

lint: $(OPA) $(REGAL) $(GOLANGCI_LINT)
	go vet ./...
	$(GOLANGCI_LINT) run ./...
	cd e2e && go vet -tags e2e ./... && $(GOLANGCI_LINT) run --build-tags e2e ./...
	$(OPA) fmt --list --fail $(REGO)
	$(OPA) check --strict --schema docs/schemas/input.json --ignore '*_test.rego' --ignore 'cases.*' policies bundles/*/
	$(OPA) check --strict policies policy_test
	$(REGAL) lint $(REGO)

# Rewrites the prebuilt plan, the causes' constants, the pages of rules and platforms, the schemas and the History's definition.
generate:
	UPDATE=1 go test -run TestPrebuiltIsCurrent ./engine/internal/policy
	UPDATE=1 go test -run 'TestCauseConstants|TestRulesPage|TestPlatformsPage|TestSchemas' ./engine
	UPDATE=1 go test -run TestTableSchemas ./policies
	UPDATE=1 go test -run TestDefinitionIsCurrent ./engine/records

bench: $(OPA)
	go test -run '^$$' -bench 'Against' -benchtime 20x ./engine ./engine/controller
	go test -run '^$$' -bench 'Days' -benchtime 1x -timeout 30m ./engine/history
	go test -run '^$$' -bench 'Growth' -benchtime 3x ./engine/internal/eval/plan
	$(WITH_OPA) go test -run '^$$' -bench 'ColdStart' -benchtime 30x ./cmd/evaluate
	go test -run '^$$' -bench 'List|Million|Page|GroupsMemory' -benchtime 1x -timeout 60m ./cmd/evaluate
	$(WITH_OPA) go test -run '^$$' -bench 'Growth|(Data|Events)Against' -benchtime 1x -timeout 30m ./cmd/evaluate

load:
	go test -run '^$$' -bench 'Service' -benchtime 1x -timeout 30m ./cmd/evaluate

fuzz:
	go test -run '^$$' -fuzz FuzzItems -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./cmd/evaluate/internal/files
	go test -run '^$$' -fuzz FuzzDecodeErrorFile -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./engine/internal/input

e2e: $(OPA)
	$(if $(CONTROL_PLANE),,$(error set CONTROL_PLANE to DIR/bin, after .ci/servers DIR has filled it))
	$(MAKE) build
	cd e2e && $(WITH_OPA) CONTROL_PLANE='$(abspath $(CONTROL_PLANE))' EVALUATE='$(CURDIR)/bin/evaluate' \
		go test -tags e2e -exec '$(CURDIR)/e2e/isolated' -count 1 -timeout 40m -parallel 4 -v $(E2E_FLAGS) .

dist: bundle
	VERSION='$(VERSION)' PLATFORMS='$(PLATFORMS)' LDFLAGS='$(LDFLAGS)' .ci/dist

$(OPA):
	GOBIN=$(@D) go install github.com/open-policy-agent/opa@$(OPA_VERSION)

$(REGAL):
	GOBIN=$(@D) go install github.com/open-policy-agent/regal@$(REGAL_VERSION)

$(GOLANGCI_LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
