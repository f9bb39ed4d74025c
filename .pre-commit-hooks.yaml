- id: flowmap-check
  name: flowmap check
  description: Finds leaks and dead ends in the app's navigation, with the flowmap command that is installed.
  entry: flowmap check
  args: [--strict, .]
  language: system
  files: \.(swift|storyboard)$|(^|/)\.flowmap\.json$
  pass_filenames: false
