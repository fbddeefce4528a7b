import { writeFileSync } from 'node:fs';
import {
  currentContract,
  namesOnlyIn,
  REMOVAL_ADVICE,
  recordedContract,
  SNAPSHOT_FILE,
} from './host-contract';

const current = currentContract();
const recorded = recordedContract();
const removed = namesOnlyIn(recorded, current);

if (removed.length > 0) {
  console.error([...removed, REMOVAL_ADVICE].join('\n'));
  process.exitCode = 1;
} else {
  writeFileSync(SNAPSHOT_FILE, `${JSON.stringify(current, null, 2)}\n`);
  const added = namesOnlyIn(current, recorded);
  console.log([...added, `Recorded host contract ${current.version}.`].join('\n'));
  if (current.platform.length > recorded.platform.length && current.version === recorded.version) {
    console.warn('The platform has grown. If any shell is deployed, raise HOST_CONTRACT too.');
  }
}
