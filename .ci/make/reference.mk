.PHONY: reference

test: $(if $(TEST_FLAGS),,reference)

reference: packages
	bash .ci/reference
