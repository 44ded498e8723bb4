import { openEventStore } from '@whichone/event-store';
import { storeContract } from './contract.js';
import { tempFolder } from './fixtures.js';

let data: string;

beforeEach(() => {
  data = tempFolder();
});

describe('the contract on SQLite', () => {
  storeContract({ open: (options) => openEventStore({ data, ...options }), farPosition: '999999999' });
});
