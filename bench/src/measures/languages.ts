import { execFileSync } from 'node:child_process';
import { readPacks, type PackFolder } from '@whichone/packs';
import { type Case, costsOf, show } from '../harness/decisions.js';
import { startWhichone } from '../harness/processes.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { median, milliseconds, ratios, sideBySide } from '../harness/statistics.js';

/** A pack's examples take a twentieth of a second, so one hiccup of the machine can spoil a round. */
const ROUNDS_OF_EXAMPLES = 31;

const IMPORT_PACKS = `
  const start = performance.now();
  await import('./dist/libs/locales/src/generated/packs.js');
  console.log(performance.now() - start);`;

/** Each pack on its own examples, and what the packs add to the start of a server. */
export const languages: Measure = async ({ rounds }) => {
  const contenders = Object.fromEntries(
    (await readPacks('libs/locales')).map((folder) => {
      const cases = casesIn(folder);
      return [folder.pack.locale, () => median(cases.map((writes) => costsOf(writes).first))];
    }),
  );
  await sideBySide(3, contenders);
  const { en = [], ...others } = await sideBySide(ROUNDS_OF_EXAMPLES, contenders);

  const ms = await sideBySide(rounds, {
    packs: () => Number(execFileSync(process.execPath, ['--input-type=module', '-e', IMPORT_PACKS])),
    async start() {
      const starting = startWhichone();
      const elapsed = await milliseconds(() => starting);
      await (await starting).stop();
      return elapsed;
    },
  });
  return [
    ...Object.entries(others).map(([locale, own]) =>
      figure(`The median message, ${locale} ÷ en`, ratios(own, en), atMost(2)),
    ),
    figure('Importing every pack ÷ the start of a server', ratios(ms.packs, ms.start), atMost(0.1)),
  ];
};

function casesIn({ pack: { locale }, files }: PackFolder): Case[] {
  return files
    .flatMap(({ contents }) => contents.examples ?? [])
    .flatMap(({ options = [], readings }) => {
      const list = options.map((each, at) => ({
        id: `${at}`,
        ...(typeof each === 'string' ? { label: each } : each),
      }));
      return Object.values(readings)
        .flat()
        .map((text): Case => [show(list), { type: 'say', body: { text, locale } }]);
    });
}
