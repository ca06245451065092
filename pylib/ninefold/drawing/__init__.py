"""Pictures that a reader's code makes, as standalone SVG: turtle drawings and charts."""
