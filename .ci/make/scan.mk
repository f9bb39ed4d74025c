SWIFT_FILES += Samples/Apps

demo:: build
	@mkdir -p Output
	$(FLOWMAP) render Samples/Apps/Recipes --no-cache -o Output/recipes.png
	$(FLOWMAP) render Samples/Apps/Trails --no-cache -o Output/trails.png
	$(FLOWMAP) render Samples/Apps/Stays --no-cache --view storyboard -o Output/storyboard.png
	$(FLOWMAP) render Samples/Apps/Stays --no-cache --view storyboard --theme dark -o Output/storyboard-dark.png
	$(FLOWMAP) render Samples/Apps/Stays --no-cache --view storyboard --highlight Confirmation -o Output/storyboard-way.png
