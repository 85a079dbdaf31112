name: Android

on:
  push:
    branches: [main]
  pull_request:
    paths: [android/**, capacitor.config.json, package-lock.json, 'scripts/phone*', .github/workflows/android.yml]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debug-apk:
    # It comes with the Android SDK.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: 8.11.1
      - run: npm run phone
      - run: gradle --project-dir android :app:assembleDebug
      - uses: actions/upload-artifact@v4
        with:
          name: deckade-debug-apk
          path: android/app/build/outputs/apk/debug/app-debug.apk
          if-no-files-found: error
