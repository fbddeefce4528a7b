name: Publish a build
description: Publishes the build of the shell or a remote that this run made and tested
inputs:
  folder: { description: "shell, or remotes/<name>", required: true }
  site: { description: The address of the dashboard host, required: true }
  token: { description: The deploy token for this build, required: true }
runs:
  using: composite
  steps:
    - uses: ./.github/actions/setup
    - id: build
      run: echo "name=$(basename "$FOLDER")" >>"$GITHUB_OUTPUT"
      shell: bash
      env:
        FOLDER: ${{ inputs.folder }}
    - uses: actions/download-artifact@v5
      with:
        name: build-${{ steps.build.outputs.name }}
        path: ${{ inputs.folder }}/dist
    - run: npm run deploy -w "$FOLDER" -- --from "$FOLDER/dist"
      shell: bash
      env:
        FOLDER: ${{ inputs.folder }}
        BRUSHWORK_SITE: ${{ inputs.site }}
        BRUSHWORK_DEPLOY_TOKEN: ${{ inputs.token }}
