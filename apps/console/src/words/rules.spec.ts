import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASK_REASONS, STOP_SCOPES, VIAS } from '@whichone/conversation';
import { KNOWN_RULES } from './rules.js';

/** A rule's name is either written out where it decides, or made from a field of its outcome. */
function rulesOfTurns() {
  const folder = 'libs/conversation/src';
  const written = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.spec)\.ts$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<=')[a-z]+\.[a-z_]+(?=')/g) ?? []);
  return [
    // The host's list is no turn, so it is never explained.
    ...written.filter((rule) => rule !== 'show.host'),
    ...VIAS.map((via) => `select.${via}`),
    ...ASK_REASONS.map((reason) => `ask.${reason}`),
    ...STOP_SCOPES.map((scope) => `stop.${scope}`),
    'superseded',
  ];
}

test('the console explains every rule that can decide a turn, and no other', () => {
  expect(new Set(KNOWN_RULES)).toEqual(new Set(rulesOfTurns()));
});
