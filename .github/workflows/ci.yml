# Tests what changed. On main, and once BRUSHWORK_SITE is set, it also deploys what changed: the
# server, then the shell, then the remotes. docs/operations.md lists the secrets.
name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      server: ${{ steps.changes.outputs.server }}
      shell: ${{ steps.changes.outputs.shell }}
      folders: ${{ steps.changes.outputs.folders }}
      remotes: ${{ steps.changes.outputs.remotes }}
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - uses: ./.github/actions/setup
      # A push is compared with what was last deployed, so a run that failed leaves nothing out.
      - id: changes
        run: npm run --silent changed-builds -- "$BASE" | tee -a "$GITHUB_OUTPUT"
        shell: bash
        env:
          BASE: ${{ github.event.pull_request.base.sha || 'refs/tags/deployed' }}
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run unused
      - run: npx vitest run --project unit --exclude 'remotes/**' --exclude 'shell/**'

  server:
    needs: plan
    if: needs.plan.outputs.server == 'true'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: .ci/install-packages
      - run: npx vitest run --project api
      - run: .ci/with-postgres npx vitest run --project api
      - run: .ci/with-postgres npx vitest run --project saml
      - run: .ci/with-postgres npm run test:install
      - run: docker build -f deploy/Dockerfile -t brushwork . && docker run --rm brushwork --version

  build:
    needs: plan
    if: needs.plan.outputs.folders != '[]'
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        folder: ${{ fromJSON(needs.plan.outputs.folders) }}
    env:
      FOLDER: ${{ matrix.folder }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: npx vitest run --project unit --passWithNoTests "$FOLDER/"
      - id: build
        run: |
          npm run build -w "$FOLDER"
          echo "name=$(basename "$FOLDER")" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: build-${{ steps.build.outputs.name }}
          path: ${{ matrix.folder }}/dist
          if-no-files-found: error

  journeys:
    needs: plan
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: npm run test:e2e
      - run: npm run test:offline

  # The later jobs follow this one. It runs even if the server is unchanged, and then does nothing.
  deploy-server:
    needs: [plan, server, build, journeys]
    if: ${{ !failure() && !cancelled() && github.event_name == 'push' && vars.BRUSHWORK_SITE != '' }}
    runs-on: ubuntu-24.04
    environment: production
    permissions: { contents: read, packages: write }
    steps:
      - uses: actions/checkout@v5
      - if: needs.plan.outputs.server == 'true'
        name: Push the image and roll it out
        env:
          REGISTRY_TOKEN: ${{ github.token }}
          CLUSTER: ${{ secrets.KUBECONFIG }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_SHA"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$REGISTRY_TOKEN"
          docker build -f deploy/Dockerfile -t "$image" .
          docker push "$image"
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          (umask 077 && printenv CLUSTER >"$KUBECONFIG")
          kubectl -n brushwork set image deployment/brushwork brushwork="$image"
          kubectl -n brushwork rollout status deployment/brushwork --timeout 15m

  publish-shell:
    needs: [plan, deploy-server]
    if: ${{ !cancelled() && needs.deploy-server.result == 'success' && needs.plan.outputs.shell == 'true' }}
    runs-on: ubuntu-24.04
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/publish
        with:
          folder: shell
          site: ${{ vars.BRUSHWORK_SITE }}
          token: ${{ secrets.DEPLOY_TOKEN_SHELL }}

  publish-remotes:
    needs: [plan, deploy-server, publish-shell]
    if: ${{ !failure() && !cancelled() && needs.deploy-server.result == 'success' && needs.plan.outputs.remotes != '[]' }}
    runs-on: ubuntu-24.04
    environment: production
    strategy:
      fail-fast: false
      matrix:
        remote: ${{ fromJSON(needs.plan.outputs.remotes) }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/publish
        with:
          folder: ${{ matrix.remote.folder }}
          site: ${{ vars.BRUSHWORK_SITE }}
          token: ${{ secrets[matrix.remote.secret] }}

  record:
    needs: [deploy-server, publish-shell, publish-remotes]
    if: ${{ !failure() && !cancelled() && needs.deploy-server.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v5
      - run: git push --force origin HEAD:refs/tags/deployed
