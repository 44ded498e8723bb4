import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { RecordedEvent, SessionCatalog, SessionKey, SessionState } from '@whichone/contract';
import { Sessions } from '@whichone/engine';

export class GetState extends Query<SessionState> {
  constructor(
    readonly session: SessionKey,
    readonly at?: number,
  ) {
    super();
  }
}

@QueryHandler(GetState)
export class GetStateHandler implements IQueryHandler<GetState> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session, at }: GetState): Promise<SessionState> {
    return this.sessions.state(session, at);
  }
}

export class GetCatalog extends Query<SessionCatalog> {
  constructor(
    readonly session: SessionKey,
    readonly at?: number,
  ) {
    super();
  }
}

@QueryHandler(GetCatalog)
export class GetCatalogHandler implements IQueryHandler<GetCatalog> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session, at }: GetCatalog): Promise<SessionCatalog> {
    return this.sessions.catalog(session, at);
  }
}

export class GetEvents extends Query<AsyncIterable<RecordedEvent>> {
  constructor(
    readonly session: SessionKey,
    readonly after: number,
    readonly limit: number,
  ) {
    super();
  }
}

@QueryHandler(GetEvents)
export class GetEventsHandler implements IQueryHandler<GetEvents> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session, after, limit }: GetEvents): Promise<AsyncIterable<RecordedEvent>> {
    return Promise.resolve(this.sessions.history(session, after, limit));
  }
}

export class FollowEvents extends Query<AsyncIterable<RecordedEvent>> {
  constructor(
    readonly session: SessionKey,
    readonly after: number,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(FollowEvents)
export class FollowEventsHandler implements IQueryHandler<FollowEvents> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session, after, signal }: FollowEvents): Promise<AsyncIterable<RecordedEvent>> {
    return this.sessions.follow(session, after, signal);
  }
}
