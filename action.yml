name: Flowmap
description: Checks an iOS app's navigation for leaks and dead ends, and keeps one pull-request comment on what changed.

inputs:
  path:
    description: The app's folder, or a flow file.
    default: .
  strict:
    description: With "true", a warning fails the step.
    default: "false"
  baseline:
    description: A baseline whose findings are accepted.
    default: ""
  comment:
    description: With "false", a pull request gets no comment.
    default: "true"
  token:
    description: A token that may write to pull requests.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - id: build
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.ci/action/name-build"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/flowmap
        key: ${{ steps.build.outputs.key }}
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/.ci/action/install"
    # Saved now, since a cache that waits for the job's end is lost whenever the check fails.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/flowmap
        key: ${{ steps.build.outputs.key }}
    - if: inputs.comment == 'true' && github.event_name == 'pull_request'
      shell: bash
      env:
        FLOWMAP_PATH: ${{ inputs.path }}
        FLOWMAP_TOKEN: ${{ inputs.token }}
      run: python3 "$GITHUB_ACTION_PATH/.ci/action/comment.py"
    - shell: bash
      env:
        FLOWMAP_PATH: ${{ inputs.path }}
        FLOWMAP_STRICT: ${{ inputs.strict }}
        FLOWMAP_BASELINE: ${{ inputs.baseline }}
      run: |
        options=(--reporter github)
        if [ "$FLOWMAP_STRICT" = true ]; then options+=(--strict); fi
        if [ -n "$FLOWMAP_BASELINE" ]; then options+=(--baseline "$FLOWMAP_BASELINE"); fi
        flowmap check "${options[@]}" -- "$FLOWMAP_PATH"
