import { listParts } from '../../../scripts/build/parts.js';
import { CHECKOUT } from '../build/workspaces';
import { runCommand } from '../run-command';
import { changedPaths } from './changed-paths';
import { asOutputs, planFor } from './plan';

await runCommand(async () => {
  const [base] = process.argv.slice(2);
  if (!base) throw new Error('Usage: npm run changed-builds -- <commit to compare with>');
  const changed = changedPaths(CHECKOUT, base);
  if (!changed) console.error(`There is no commit "${base}", so everything counts as changed.`);
  console.log(asOutputs(planFor(changed, listParts())));
});
