.PHONY: bench

# make bench [BENCH_ROWS="shop large"] [APPS=folder [CLONE=1]] [BENCH_APPS="path/to/app path/to/other"]
BENCH_TOOLS ?= .build/peers
BENCH_ROUNDS ?= 3

bench: build
	@bash .ci/install-packages hyperfine graphviz python3: git:
	$(if $(APPS),$(ACCURACY)/unpack "$(APPS)" $(if $(CLONE),--clone))
	@python3 -B .ci/bench/bench.py $(BENCH_ROWS) --flowmap "$(FLOWMAP)" --tools "$(BENCH_TOOLS)" \
	  --rounds $(BENCH_ROUNDS) $(if $(APPS),--corpus "$(APPS)") --apps $(BENCH_APPS)
