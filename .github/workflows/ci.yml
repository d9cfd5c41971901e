name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the build clones this checkout
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install Maven 3.10
        working-directory: ${{ runner.temp }}
        run: |
          mvn -q dependency:unpack -Dartifact=org.apache.maven:apache-maven:3.10.3:tar.gz:bin -DoutputDirectory=.
          echo "$PWD/apache-maven-3.10.3/bin" >> "$GITHUB_PATH"
      - run: .ci/run
