.PHONY: pictures test-graphviz-14

# picture NAME, SAMPLE, OPTIONS
picture = $(FLOWMAP) render Samples/Flows/$(2).swift $(3) -o Output/$(1).png

demo:: build
	@$(MAKE) --no-print-directory pictures

pictures:
	@mkdir -p Output
	$(FLOWMAP) render Samples/Flows/Shop.swift -o Output/shop.svg
	$(call picture,shop,Shop)
	$(call picture,shop-dark,Shop,--theme dark)
	$(call picture,shop-tree,Shop,--view tree)
	$(call picture,shop-focus,Shop,--focus Cart)
	$(call picture,shop-journey,Shop,--highlight Payment)
	$(call picture,router-tutorial,RouterTutorial)
	$(call picture,swiftui-tabs,SwiftUITabs)
	$(call picture,self-deallocating,SelfDeallocating)
	$(call picture,parents-and-tabs,ParentsAndTabs)
	$(call picture,leaky-ownership,Leaky,--view ownership)

# The drawing tests against conda-forge's Graphviz, in a build folder of their own. Needs micromamba.
GRAPHVIZ_14 ?= $(CURDIR)/.build/graphviz-14

test-graphviz-14: packages
	@[ -f "$(GRAPHVIZ_14)/lib/pkgconfig/libgvc.pc" ] \
	  || micromamba create -q -y -p "$(GRAPHVIZ_14)" -c conda-forge 'graphviz=14'
	PKG_CONFIG_PATH="$(GRAPHVIZ_14)/lib/pkgconfig" swift test --scratch-path .build/with-graphviz-14 \
	  -Xlinker -rpath -Xlinker "$(GRAPHVIZ_14)/lib" --filter 'FlowRenderingTests|WorkerPoolTests'
