import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { SessionKey } from '@whichone/contract';
import { Sessions } from '@whichone/engine';

export class EraseSession extends Command<void> {
  constructor(readonly session: SessionKey) {
    super();
  }
}

@CommandHandler(EraseSession)
export class EraseSessionHandler implements ICommandHandler<EraseSession> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session }: EraseSession): Promise<void> {
    return this.sessions.erase(session);
  }
}
