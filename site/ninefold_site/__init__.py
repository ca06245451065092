"""The Ninefold generator: Markdown, templates, files and the network."""
