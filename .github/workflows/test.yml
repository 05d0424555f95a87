# Runs the README's test step on each system. Linux has the oldest Python and Node.js that the README allows.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11", node: 18, command: make test }
          - { system: macos-latest, python: "3.13", node: 22, command: make test }
          - { system: windows-latest, python: "3.13", node: 22, command: python build/make.py test }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: ${{ matrix.command }}

  # Debian has the Firefox and the WebKitGTK that the slow tests drive.
  everything:
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "*"
      - run: .ci/apt python3-venv
      - run: .ci/run
