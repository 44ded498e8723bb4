#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addCheckModel } from './commands/check-model.js';
import { addRebuild } from './commands/rebuild.js';
import { addServe } from './commands/serve.js';
import { endQuietlyOnClosedPipe, exitOn } from './exit.js';

const { version } = createRequire(import.meta.url)('../../../../package.json') as { version: string };

const program = new Command('whichone')
  .description('Decides what each chat message refers to, and never acts on a guess.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

// Each command declares its flags here and imports its work only when it runs, so that help is instant.
for (const add of [addServe, addRebuild, addCheckModel]) add(program);

endQuietlyOnClosedPipe();
await program.parseAsync().catch(exitOn);
