"""All that surrounds a lesson: layout, navigation, templates, stylesheets, scripts and search."""
