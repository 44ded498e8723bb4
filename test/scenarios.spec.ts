import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SourceDocument } from '@whichone/files';
import { parseScenarios, runScenario } from '@whichone/scenarios';

const FOLDER = 'test/scenarios';

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const file = join(FOLDER, name);
  for (const scenario of parseScenarios(new SourceDocument(file, readFileSync(file, 'utf8')))) {
    test(scenario.name, async () => {
      const failure = await runScenario(scenario);
      if (failure) throw new Error(failure.join('\n'));
    });
  }
});
