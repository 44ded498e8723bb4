import type { Command } from 'commander';
import { policyFlag, readPolicy } from '../policy-flag.js';

export function addChat(program: Command): void {
  program
    .command('chat')
    .description('chat with a demo workspace in the terminal, typed or piped; nothing is stored')
    .addOption(policyFlag("the session's policy"))
    .action(async (flags: { readonly policy?: string }) => {
      const policy = await readPolicy(flags.policy);
      const { runChat } = await import('../chat/run-chat.js');
      await runChat(policy ?? {});
    });
}
