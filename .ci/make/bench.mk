.PHONY: bench

# make bench [BENCH_ROWS="shop large"] [BENCH_APPS="path/to/app path/to/other"]
BENCH_TOOLS ?= .build/peers

bench: build
	@bash .ci/install-packages hyperfine graphviz python3:
	@python3 -B .ci/bench/bench.py $(BENCH_ROWS) --flowmap "$(FLOWMAP)" --tools "$(BENCH_TOOLS)" --apps $(BENCH_APPS)
