name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test-and-package:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The thread sanitizer's run turns off address randomisation, which Docker's default profile forbids.
      options: --security-opt seccomp=unconfined
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: tools/dev package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/
