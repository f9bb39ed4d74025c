.PHONY: pictures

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
	$(call picture,stays-map,Stays,--view map)
	$(call picture,router-tutorial,RouterTutorial)
	$(call picture,swiftui-tabs,SwiftUITabs)
	$(call picture,self-deallocating,SelfDeallocating)
	$(call picture,parents-and-tabs,ParentsAndTabs)
	$(call picture,leaky-ownership,Leaky,--view ownership)
