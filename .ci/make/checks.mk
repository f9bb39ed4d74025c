GRAPHVIZ_14 ?= $(CURDIR)/.build/graphviz-14
INPUTS ?= Samples/Flows
SECONDS ?= 600
SEED ?= 1

.PHONY: test-graphviz-14 test-install mutate

# The tests load the completions into real shells.
test-packages::
	@bash .ci/install-packages git: zsh: fish

# The Swift tests against conda-forge's Graphviz, in a build folder of their own. Needs micromamba.
test-graphviz-14: test-packages
	test -e "$(GRAPHVIZ_14)/lib/pkgconfig/libgvc.pc" || micromamba create -y -q -p "$(GRAPHVIZ_14)" -c conda-forge graphviz=14
	PKG_CONFIG_PATH="$(GRAPHVIZ_14)/lib/pkgconfig" swift test --scratch-path .build/on-graphviz-14 \
	  -Xlinker -rpath -Xlinker "$(GRAPHVIZ_14)/lib" $(SWIFT_FLAGS) $(TEST_FLAGS)

test-install: packages
	@bash .ci/install-packages git:
	bash .ci/try-as-new-user

# KIND is flow, json, scan or resources.
mutate: build
	python3 .ci/mutate $(or $(KIND),flow) $(INPUTS) --flowmap $(FLOWMAP) --seconds $(SECONDS) --seed $(SEED)
