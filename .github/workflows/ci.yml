# Runs .ci/run on every change. A tag also publishes dist/, as a release and as Pages.
# For that, set Pages to deploy from Actions, and let tags use the github-pages environment.
# For the other boards' images, set the variable MICROPYTHON_FILES to a line for each MicroPython:
# its SHA-256, a space and its address.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, since Ubuntu has its browsers only as snaps.
    container: {image: "python:3.11-bookworm", options: --init --shm-size=2g}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the tests build earlier releases
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: apt-get update && apt-get install --yes --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth
      - run: bash .ci/run

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions: {contents: write, pages: write, id-token: write}
    environment: github-pages
    concurrency: pages
    steps:
      - uses: actions/checkout@v4
      - name: Get the other boards' MicroPython, each by an address and a SHA-256 that the owner vouches for
        env:
          FILES: ${{ vars.MICROPYTHON_FILES }}
        run: |
          mkdir micropython
          tr -d '\r' <<<"$FILES" | while read -r hash address; do
            [ -n "$hash" ] || continue
            curl --fail --location --output "micropython/$hash.uf2" "$address"
            sha256sum --check <<<"$hash  micropython/$hash.uf2"
          done
      - run: make release ARGS="$(find micropython -type f -printf '--micropython %p ')"
      - run: test -f dist/blackjack-rp2040.uf2
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
