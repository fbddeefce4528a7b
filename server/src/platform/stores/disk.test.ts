import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { testFileStore } from '../../../test/store-contract';
import { diskStore } from './disk';

const folder = mkdtempSync(join(tmpdir(), 'brushwork-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

testFileStore(() => diskStore(folder));
