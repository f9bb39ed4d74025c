.PHONY: accuracy test-cases

ACCURACY := python3 -B .ci/accuracy

# make accuracy APPS=folder [CLONE=1]
accuracy: build
	@test -n "$(APPS)" || { echo 'error: name the folder of apps, as in make accuracy APPS=../apps' >&2; exit 2; }
	@bash .ci/install-packages python3: git:
	$(ACCURACY)/unpack "$(APPS)" $(if $(CLONE),--clone)
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --at-least \
	  screens=0.98,reached=0.96,honest=0.95,moves=0.92,true=0.93,sure=0.91,kinds=0.96,controls=0.79,texts=0.89,titles=0.93,links=0.65,sketch=0.79,usable=0.97
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --labels .ci/accuracy/first-sight --at-least \
	  screens=0.95,reached=0.9,honest=0.91,moves=0.83,true=0.88,sure=0.82,kinds=0.96,controls=0.61,texts=0.92,titles=0.86,links=0.49,sketch=0.83,usable=0.86
	$(ACCURACY)/score-scan $(FLOWMAP) "$(APPS)" --at-least 0.98,0.95,0.95,0.85
	$(ACCURACY)/score-leaks $(FLOWMAP) "$(APPS)" --at-least 27

test: $(if $(TEST_FLAGS),,test-cases)

test-cases: packages
	@bash .ci/install-packages python3:
	swift build --product flowmap $(SWIFT_FLAGS)
	$(ACCURACY)/score-map .build/debug/flowmap Tests/Cases/Maps --at-least cases=1
	$(ACCURACY)/score-map .build/debug/flowmap Tests/Cases/Values --at-least cases=1
	$(ACCURACY)/score-map .build/debug/flowmap Tests/Cases/Idioms --at-least cases=1
	$(ACCURACY)/score-leaks .build/debug/flowmap Tests/Cases/Leaks --at-least $(words $(wildcard Tests/Cases/Leaks/*/expect.json))
