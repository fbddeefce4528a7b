import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, remoteNames, run } from '../checkout.js';

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string[]} inputs Files and folders of the checkout.
 * @property {string} output A file or folder in the build folder.
 * @property {(buildDir: string) => boolean} make Returns whether it succeeded.
 */

const COMPILER_INPUTS = ['contracts/src', 'deploy/src/build', 'package-lock.json'];
const REMOTES_COMMAND = ['deploy/src/remotes', 'deploy/src/site', 'deploy/src/run-command.ts'];

/**
 * Compilers run in a process of their own, so that the server does not inherit their memory.
 * @param {string} script
 * @param {string[]} args
 * @returns {boolean}
 */
function compile(script, args) {
  // Plain `tsx` also rewrites the federation runtime that Rspack copies into each bundle, which
  // then fails in the browser with "__name is not defined".
  return run(process.execPath, ['--import', 'tsx/esm', `deploy/src/build/${script}`, ...args]);
}

/**
 * @param {string} name
 * @returns {Part}
 */
function copiedPart(name) {
  return {
    name,
    inputs: [`server/${name}`],
    output: name,
    make(buildDir) {
      rmSync(join(buildDir, name), { recursive: true, force: true });
      cpSync(join(ROOT, 'server', name), join(buildDir, name), { recursive: true });
      return true;
    },
  };
}

/**
 * @param {string} name
 * @param {string} folder
 * @returns {Part}
 */
function browserPart(name, folder) {
  const output = `builds/${name}`;
  return {
    name,
    inputs: [folder, 'shared/src', 'shared/package.json', ...COMPILER_INPUTS],
    output,
    make: (buildDir) => compile('build-browser.ts', [folder, join(buildDir, output)]),
  };
}

/** @returns {Part[]} */
export function listParts() {
  return [
    {
      name: 'server',
      inputs: ['server/src', ...REMOTES_COMMAND, 'package.json', ...COMPILER_INPUTS],
      output: 'server.js',
      make: (buildDir) => compile('build-server.ts', [buildDir]),
    },
    copiedPart('migrations'),
    copiedPart('content'),
    browserPart('shell', 'shell'),
    ...remoteNames().map((name) => browserPart(name, `remotes/${name}`)),
  ];
}
