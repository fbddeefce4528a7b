import { defineConfig } from 'cypress';
import { digestTasks } from './tasks/digest';
import { memoryTasks } from './tasks/memory';
import { mirrorTasks } from './tasks/mirror';
import { probeTasks } from './tasks/probes';
import { secondPersonTasks } from './tasks/second-person';

export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 844,
  defaultCommandTimeout: 15_000,
  // The site's scheduled mail can land in the middle of a test. A second attempt shows in the output.
  retries: { runMode: 1 },
  // Some tasks build and deploy a remote.
  taskTimeout: 300_000,
  // Node may not resolve names under localhost as browsers do.
  hosts: { '*.localhost': '127.0.0.1' },
  // Rewritten scripts would fail their integrity checks, and the site's own CSP should hold.
  modifyObstructiveCode: false,
  experimentalCspAllowList: ['default-src', 'script-src'],
  // The fixed header and bottom bar would cover an element scrolled to an edge.
  scrollBehavior: 'center',
  fixturesFolder: false,
  screenshotsFolder: 'screenshots',
  downloadsFolder: 'downloads',
  env: {
    site: process.env.BRUSHWORK_SITE,
    composition: JSON.parse(process.env.BRUSHWORK_COMPOSITION ?? '{}'),
  },
  e2e: {
    // Steps inside `cy.origin` come from `support` too.
    experimentalOriginDependencies: true,
    specPattern: '{e2e,smoke}/*.cy.ts',
    supportFile: 'support/index.ts',
    setupNodeEvents(on) {
      on('task', {
        ...digestTasks,
        ...memoryTasks,
        ...mirrorTasks,
        ...probeTasks,
        ...secondPersonTasks,
      });
    },
  },
});
