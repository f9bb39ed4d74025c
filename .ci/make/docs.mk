# The generated docs, checked with the real docc, MkDocs and Chromium, and the plugin from a tagged copy.
SITE_TOOLS := .build/site-tools
.PHONY: test-sites shop-docs

# TEST_FLAGS picks among the Swift tests, and so leaves these out. SITE_TESTS picks among these.
test: $(if $(TEST_FLAGS),,test-sites)

test-sites: packages $(SITE_TOOLS)/installed
	swift build --product flowmap $(SWIFT_FLAGS)
	browser="$$(bash .ci/find-chromium)" && cd Tests/Sites && \
	  CHROMIUM="$$browser" "$(CURDIR)/$(SITE_TOOLS)/bin/python" -B -m unittest $(SITE_TESTS)

$(SITE_TOOLS)/installed: Tests/Sites/requirements.txt | packages
	@python3 -c 'import ensurepip' 2> /dev/null || bash .ci/install-packages python3-venv:python
	python3 -m venv --clear $(SITE_TOOLS)
	$(SITE_TOOLS)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

demo:: shop-docs

# Afresh, since a run keeps the pictures that an earlier build of this version drew.
shop-docs: build
	rm -rf Output/docs
	$(FLOWMAP) docs Samples/Flows/Shop.swift -o Output/docs
	$(FLOWMAP) render Samples/Flows/Shop.swift -o Output/shop.html
