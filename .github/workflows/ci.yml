name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Not ubuntu-latest: the tests use this image's Chrome, and its Firefox, which is not a snap.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # The image's chromium is a development snapshot.
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v7
      # This only puts micromamba on PATH. ./dev installs the compilers, Node and the linters with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/last-marble
          key: tools-${{ hashFiles('emsdk-version.txt', 'scripts/toolchain.sh', 'cmake/Libraries.cmake') }}
      - run: ./dev test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
