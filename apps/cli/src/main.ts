#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBackup } from './commands/backup.js';
import { addChat } from './commands/chat.js';
import { addCheck } from './commands/check.js';
import { addCheckModel } from './commands/check-model.js';
import { addDemo } from './commands/demo.js';
import { addExport } from './commands/export.js';
import { addImport } from './commands/import.js';
import { addRebuild } from './commands/rebuild.js';
import { addReplay } from './commands/replay.js';
import { addServe } from './commands/serve.js';
import { addShow } from './commands/show.js';
import { addShrink } from './commands/shrink.js';
import { addTest } from './commands/test.js';
import { addEraseUser, addExportUser } from './commands/users.js';
import { endQuietlyOnClosedPipe, exitOn } from './exit.js';
import { forgetEmptyVariables } from './flags.js';

const { version } = createRequire(import.meta.url)('../../../../package.json') as { version: string };

const program = new Command('whichone')
  .description('Decides what each chat message refers to, and never acts on a guess.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

// Each command declares its flags here and imports its work only when it runs, so that help is instant.
const COMMANDS = [
  addServe,
  addChat,
  addDemo,
  addTest,
  addShow,
  addReplay,
  addExport,
  addImport,
  addExportUser,
  addEraseUser,
  addRebuild,
  addCheck,
  addBackup,
  addShrink,
  addCheckModel,
];
for (const add of COMMANDS) add(program);

forgetEmptyVariables();
endQuietlyOnClosedPipe();
await program.parseAsync().catch(exitOn);
