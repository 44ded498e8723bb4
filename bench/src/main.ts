import { cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { table, type Measure, type Plan } from './harness/report.js';
import { webConsole } from './measures/console.js';
import { deciding } from './measures/deciding.js';
import { footprint } from './measures/footprint.js';
import { growth } from './measures/growth.js';
import { languages } from './measures/languages.js';
import { largeLogs } from './measures/large-logs.js';
import { library } from './measures/library.js';
import { longSessions } from './measures/long-sessions.js';
import { peers } from './measures/peers.js';
import { postgres } from './measures/postgres.js';
import { tenants } from './measures/tenants.js';
import { replicas } from './measures/replicas.js';
import { turns } from './measures/turns.js';

const MEASURES: Readonly<Record<string, Measure>> = {
  turns,
  peers,
  library,
  postgres,
  tenants,
  replicas,
  deciding,
  languages,
  'long-sessions': longSessions,
  footprint,
  'large-logs': largeLogs,
  growth,
  console: webConsole,
};

const FULL: Plan = { rounds: 5, seconds: 4, scale: 1 };
const QUICK: Plan = { rounds: 1, seconds: 1, scale: 0.05 };

const program = new Command('npm run bench --')
  .addArgument(new Argument('[measures...]', 'all by default').choices(Object.keys(MEASURES)))
  .option('--quick', 'a twentieth of the size: it shows that the benchmark runs, and its figures mean little')
  .option('--messages <folder>', 'JSON Lines files of {options, utterance} for "deciding" to time')
  .parse();
const { quick, messages } = program.opts<{ quick?: true; messages?: string }>();
const plan = { ...(quick ? QUICK : FULL), messages };

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
for (const [name, measure] of Object.entries(MEASURES)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  try {
    console.log(`\n### ${name}\n\n${table(await measure(plan))}`);
  } catch (error) {
    console.error(`\n${name} could not be measured:`, error);
    process.exitCode = 1;
  }
}
// A measure that failed may have left servers running.
process.exit();
