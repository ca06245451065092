name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      # The tests of installing need 3.14 on PATH too. The last one named is `python3`.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The runner's image has Chrome, Firefox, and the conda that fetches actionlint.
      - run: .ci/run
