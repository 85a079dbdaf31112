# Needs GitHub Pages set to deploy from the branch gh-pages. See docs/testing.md.
name: Preview

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions:
  contents: read

concurrency:
  group: preview-${{ github.event.number }}

env:
  FOLDER: pr-${{ github.event.number }}
  REPOSITORY_NAME: ${{ github.event.repository.name }}

jobs:
  build:
    if: github.event.action != 'closed'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: node bin/deckade.js export site --base "/$REPOSITORY_NAME/$FOLDER/"
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
          retention-days: 7

  # A job of its own, so that no dependency runs beside a token that can write. A fork's token cannot.
  publish:
    needs: build
    if: ${{ !failure() && !cancelled() && github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      pages: write
      pull-requests: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.head.sha }}
      - if: github.event.action != 'closed'
        uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - run: bash .github/preview/publish "$FOLDER" site
      - name: Ask Pages to build, which a push with this token may not do
        run: gh api --method POST "repos/$GH_REPO/pages/builds"
      - name: Comment
        env:
          NUMBER: ${{ github.event.number }}
        run: |
          text="The preview was removed."
          [ ! -d site ] || text="Preview, with no server: https://$GITHUB_REPOSITORY_OWNER.github.io/$REPOSITORY_NAME/$FOLDER/"
          gh pr comment "$NUMBER" --edit-last --create-if-none --body "$text"
