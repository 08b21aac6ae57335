name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: test "v$(jq -r .version system.json)" = "$GITHUB_REF_NAME"
      - run: npm test
      - run: npm run package -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/latest/download"
      - run: gh release create "$GITHUB_REF_NAME" release/clan-crowe.zip release/system.json --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
