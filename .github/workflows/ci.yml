name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # Debian, because Ubuntu's chromium is a snap.
    runs-on: ubuntu-latest
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  eventstoredb:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    services:
      eventstoredb:
        image: docker.kurrent.io/kurrent-lts/kurrentdb:26.0.3
        env:
          KURRENTDB_CLUSTER_SIZE: 1
          KURRENTDB_INSECURE: true
          KURRENTDB_NODE_PORT: 2113
        ports: ['2113:2113']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: curl --fail --silent --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:2113/health/live
      - run: npx jest test/stores/eventstoredb.spec.ts
        env:
          WHICHONE_TEST_ESDB_URL: esdb://127.0.0.1:2113?tls=false
