# Before the first push, set Settings > Pages > Source to GitHub Actions.
name: Publish to GitHub Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # Pyodide runs Python 3.14, so this is the version that can compile for it.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install ./.ninefold
      - id: pages
        uses: actions/configure-pages@v6
      - run: ninefold build . --strict --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
