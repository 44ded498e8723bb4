import { test } from 'node:test';
import { storeContract } from 'whichone/testing';
import { Database, OwnStore } from './own-store.js';

const db = new Database();
const checks = storeContract({ open: () => new OwnStore(db), farPosition: '999999999' });
for (const { name, run } of checks) await test(name, run);
