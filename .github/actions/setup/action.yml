name: Set up
description: Installs Node and the checkout's packages
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with: { node-version: 22, cache: npm }
    - run: npm ci --no-audit --no-fund
      shell: bash
