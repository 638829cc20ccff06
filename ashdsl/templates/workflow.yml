# Shows what a change did to each metric. Fails on a CROSS, and if generated/ is not what the specs give.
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
          # Add `submodules: recursive` or `lfs: true` if a spec reads files that are kept there.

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
          # `cross` fails when a metric moves and breaks a threshold. `broken` fails on any broken
          # threshold, also one that was tightened, is new, or has been broken for long, and on
          # blocked runs in a study that is not marked `# meant: BLOCKED`.
          FAIL_ON: cross
          TARGET: ${{ github.base_ref || github.event.repository.default_branch }}
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # A branch is compared with where it left its target, so a later push hides nothing.
          base=$(git merge-base "origin/$TARGET" HEAD) || base=HEAD
          if git merge-base --is-ancestor HEAD "$base"; then
            # This is the target itself, so take the commit before the push. A first push has none.
            git fetch --quiet origin "$BEFORE" 2>/dev/null || true # After a forced push, the clone lacks it.
            base=$(git rev-parse --verify --quiet "$BEFORE^{commit}") || base=HEAD
          fi
          ashdsl build --check --fail-on "$FAIL_ON" --base "$base" --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
