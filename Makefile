PREFIX ?= /usr/local
# .ci/run makes warnings errors through this. Nothing else may, or a newer compiler would keep users from installing.
SWIFT_FLAGS ?=
FLOWMAP := .build/release/flowmap
SWIFT_FILES := Package.swift Sources Tests Samples/Flows

.DEFAULT_GOAL := build
.PHONY: packages test-packages build demo test lint format install uninstall clean

# The files in .ci/make add to the targets with two colons.
packages:
	@bash .ci/install-packages

test-packages:: packages

build: packages
	swift build -c release --product flowmap $(SWIFT_FLAGS)

demo:: build

test: test-packages
	swift test $(SWIFT_FLAGS) $(TEST_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
BASH_COMPLETIONS = $(ROOT)/share/bash-completion/completions
ZSH_COMPLETIONS = $(ROOT)/share/zsh/site-functions
FISH_COMPLETIONS = $(ROOT)/share/fish/vendor_completions.d

install: build
	install -d "$(ROOT)/bin" "$(BASH_COMPLETIONS)" "$(ZSH_COMPLETIONS)" "$(FISH_COMPLETIONS)"
	install $(FLOWMAP) "$(ROOT)/bin/flowmap"
	$(FLOWMAP) completions bash > "$(BASH_COMPLETIONS)/flowmap"
	$(FLOWMAP) completions zsh > "$(ZSH_COMPLETIONS)/_flowmap"
	$(FLOWMAP) completions fish > "$(FISH_COMPLETIONS)/flowmap.fish"
	@case ":$$PATH:" in *":$(ROOT)/bin:"*) ;; *) echo 'note: add $(ROOT)/bin to your PATH' ;; esac

uninstall:
	rm -f "$(ROOT)/bin/flowmap" "$(BASH_COMPLETIONS)/flowmap" "$(ZSH_COMPLETIONS)/_flowmap" \
	  "$(FISH_COMPLETIONS)/flowmap.fish"

clean:
	rm -rf .build

include $(sort $(wildcard .ci/make/*.mk))
