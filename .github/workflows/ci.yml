name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and the checks clone it as root.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
