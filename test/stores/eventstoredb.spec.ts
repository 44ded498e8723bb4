import { openEventStore } from '@whichone/stores';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { storeContract } from './contract.js';
import { damageContract } from './damage-contract.js';
import { afterTest, closedAfterTest } from './fixtures.js';
import { outageContract } from './outage-contract.js';

const FAR_POSITION = '999999999999999/999999999999999';

describe('the contract on the EventStoreDB double', () => {
  let double: EventStoreDbDouble;

  beforeEach(async () => {
    double = await new EventStoreDbDouble().start();
    afterTest(() => double.stop());
  });

  storeContract({
    open: (options) => openEventStore({ data: '', url: double.url, ...options }),
    farPosition: FAR_POSITION,
    repeatsPurged: true,
  });
  damageContract({
    open: () => closedAfterTest(openEventStore({ data: '', url: double.url })),
    breakJson(stream, revision) {
      double.log.stream(`whichone_session-${stream}`)![revision].data = Buffer.from('{"text":"sec');
    },
    replaceText(stream, text, by) {
      for (const event of double.log.stream(`whichone_session-${stream}`)!) {
        for (const part of ['data', 'metadata'])
          event[part] = Buffer.from(Buffer.from(event[part]).toString().replace(text, by));
      }
    },
    remove(stream, from, to) {
      double.log.keep(
        (event) =>
          event.stream !== `whichone_session-${stream}` || event.revision < from || event.revision > to,
      );
    },
  });
  outageContract({ url: () => double.url, stop: () => double.stop(), start: () => double.start() });
});

const url = process.env.WHICHONE_TEST_ESDB_URL;

(url ? describe : describe.skip)('the contract on the real EventStoreDB at WHICHONE_TEST_ESDB_URL', () => {
  storeContract({
    open: (options) => openEventStore({ data: '', url, ...options }),
    farPosition: FAR_POSITION,
    repeatsPurged: true,
  });
});
