name: passgap
description: Reports pass@k and pass^k of an evaluation, writes the step summary, and fails where a gate does.
inputs:
  args:
    description: The logs and flags of `passgap report`, as in a file for `--config`. No shell sees them.
    required: true
  title:
    description: The report's title, taken as it stands.
    default: ""
  accept:
    description: With `true`, tonight becomes the new normal of the history.
    default: "false"
runs:
  using: composite
  steps:
    - id: place
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" place'
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.place.outputs.folder }}
        key: ${{ steps.place.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" build'
    # Saved at once, since a gate may fail the job.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.place.outputs.folder }}
        key: ${{ steps.place.outputs.key }}
    - shell: bash
      env:
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_TITLE: ${{ inputs.title }}
        INPUT_ACCEPT: ${{ inputs.accept }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" report'
