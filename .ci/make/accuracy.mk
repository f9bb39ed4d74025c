.PHONY: accuracy test-cases

ACCURACY := python3 -B .ci/accuracy

# make accuracy APPS=folder [CLONE=1]
accuracy: build
	@test -n "$(APPS)" || { echo 'error: name the folder of apps, as in make accuracy APPS=../apps' >&2; exit 2; }
	@bash .ci/install-packages python3: git:
	$(ACCURACY)/unpack "$(APPS)" $(if $(CLONE),--clone)
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --family coordinator --at-least screens=0.96,moves=0.9,kinds=0.95,tied=0.95
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --family swiftui,uikit,router,module,tca --at-least screens=0.94,moves=0.88
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --at-least controls=0.75,links=0.45
	$(ACCURACY)/score-map $(FLOWMAP) "$(APPS)" --labels .ci/accuracy/first-sight --at-least screens=0.92,moves=0.74
	$(ACCURACY)/score-scan $(FLOWMAP) "$(APPS)" --at-least 0.98,0.95,0.95,0.85
	$(ACCURACY)/score-leaks $(FLOWMAP) "$(APPS)" --at-least 14

test: $(if $(TEST_FLAGS),,test-cases)

test-cases: packages
	@bash .ci/install-packages python3:
	swift build --product flowmap $(SWIFT_FLAGS)
	$(ACCURACY)/score-map .build/debug/flowmap Tests/Cases/Maps --at-least cases=1
	$(ACCURACY)/score-leaks .build/debug/flowmap Tests/Cases/Leaks --at-least $(words $(wildcard Tests/Cases/Leaks/*/expect.json))
