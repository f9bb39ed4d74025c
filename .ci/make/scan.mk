SWIFT_FILES += Samples/Apps

demo:: build
	@mkdir -p Output
	$(FLOWMAP) render Samples/Apps/Recipes --no-cache -o Output/recipes.png
	$(FLOWMAP) render Samples/Apps/Trails --no-cache -o Output/trails.png
