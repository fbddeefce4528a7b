#!/usr/bin/env node
import { requireSupportedNode } from './node-version.js';

requireSupportedNode();
// Run by itself, the server's bundle starts the demo. The command should start nothing unasked.
process.argv[2] ??= '--help';
// `remotes` is a client of a running site, and loads none of the server.
const bundle = process.argv[2] === 'remotes' ? 'remotes' : 'server';
await import(`../dist/${bundle}.js`);
