name: AlertShot
description: Lints an iOS app's alerts, and says which of them a pull request changes.
branding: {icon: message-square, color: blue}

inputs:
  specs:
    description: Specs, or folders of them, one to a line.
    required: true
  lint-options:
    description: More options for `alertshot lint`, such as `--strict --baseline known.json`.
    default: ""
  since:
    description: The revision to compare with. By default the first parent, a pull request's base.
    default: ""
  fail-on-change:
    description: Whether an alert that is changed, added or removed fails the job.
    default: "false"
  tarball:
    description: The path of a tarball from `make tarball`. Without one, it is built and cached.
    default: ""

outputs:
  changed:
    description: Whether any alert is changed, added or removed.
    value: ${{ steps.test.outputs.changed }}

runs:
  using: composite
  steps:
    - id: source
      if: inputs.tarball == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action" name-build'
    - id: cache
      if: inputs.tarball == ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ steps.source.outputs.path }}
    - id: install
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action" install'
      env:
        TARBALL: ${{ inputs.tarball }}
    # Saved at once, since a job that fails later would save nothing at its end.
    - if: steps.install.outputs.built == 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ steps.source.outputs.path }}
    # GitHub shows ten annotations of a kind for each step, so these are two.
    - id: lint
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action" lint'
      env:
        SPECS: ${{ inputs.specs }}
        LINT_OPTIONS: ${{ inputs.lint-options }}
    - id: test
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action" test'
      env:
        SPECS: ${{ inputs.specs }}
        SINCE: ${{ inputs.since }}
        FAIL_ON_CHANGE: ${{ inputs.fail-on-change }}
    - if: ${{ !cancelled() && steps.test.outputs.changed == 'true' }}
      uses: actions/upload-artifact@v4
      with:
        name: alertshot-report-${{ github.job }}
        path: ${{ steps.test.outputs.report }}
        overwrite: true
