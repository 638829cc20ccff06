# Fails if generated/ is not what the specs give, and shows what a change did to each metric.
name: ashdsl

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The metrics are compared with those of an earlier commit.

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install ashdsl
        env:
          # A git URL, or the URL or path of a wheel. A secret or variable ASHDSL_SOURCE takes its place.
          WRITTEN_SOURCE: __SOURCE__
          ASHDSL_SOURCE: ${{ secrets.ASHDSL_SOURCE || vars.ASHDSL_SOURCE }}
        run: |
          source="${ASHDSL_SOURCE:-$WRITTEN_SOURCE}"
          # ashdsl is not on PyPI, so a bare name would install somebody else's package.
          if [[ "$source" != */* ]]; then
            echo "::error::It is not known where to install ashdsl from. Under Settings > Secrets and" \
              "variables > Actions, set ASHDSL_SOURCE to a git URL (git+https://HOST/PATH@COMMIT)," \
              "or to the URL or path of a wheel."
            exit 1
          fi
          python -m pip install -- "$source"

      - name: Build and classify
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # A branch's first push, or a forced one, has no earlier commit to compare with.
          git cat-file -e "$BASE^{commit}" 2>/dev/null || BASE=HEAD
          # Add --strict to fail on a CROSS.
          ashdsl build --check --base "$BASE" --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
