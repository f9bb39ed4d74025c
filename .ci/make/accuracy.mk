.PHONY: accuracy test-cases

ACCURACY := python3 -B .ci/accuracy

# make accuracy APPS=folder [CLONE=1]
accuracy: build
	@test -n "$(APPS)" || { echo 'error: name the folder of apps, as in make accuracy APPS=../apps' >&2; exit 2; }
	@bash .ci/install-packages python3: git:
	$(ACCURACY)/unpack "$(APPS)" $(if $(CLONE),--clone)
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --at-least \
	  screens=0.98,reached=0.95,honest=0.94,moves=0.91,true=0.93,sure=0.9,kinds=0.96,controls=0.72,texts=0.88,titles=0.93,links=0.5,sketch=0.74,usable=0.97
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --labels .ci/accuracy/first-sight --at-least \
	  screens=0.94,reached=0.88,honest=0.88,moves=0.79,true=0.87,sure=0.76,kinds=0.96,controls=0.54,texts=0.9,titles=0.84,links=0.32,usable=0.74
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
