import { randomUUID } from 'node:crypto';
import { ClusterInfo, EndPoint, MemberInfo } from '@eventstore/db-client/generated/gossip_pb.js';
import { Empty, StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb.js';
import { AppendReq, AppendResp, ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb.js';
import type { Log, Proposed, Recorded } from './eventstoredb-log.js';

export const nameOf = (identifier?: StreamIdentifier) =>
  Buffer.from(identifier!.getStreamName_asU8()).toString();
const identifierOf = (name: string) => new StreamIdentifier().setStreamName(Buffer.from(name));

export function parseAppend([header, ...messages]: AppendReq[]) {
  const options = header.getOptions()!;
  const exact = options.hasNoStream() ? -1 : Number(options.getRevision());
  const events = messages.map((message): Proposed => {
    const event = message.getProposedMessage()!;
    return {
      id: event.getId()!.getString(),
      type: event.getMetadataMap().get('type')!,
      contentType: event.getMetadataMap().get('content-type')!,
      data: event.getData_asU8(),
      metadata: event.getCustomMetadata_asU8(),
    };
  });
  return {
    stream: nameOf(options.getStreamIdentifier()),
    expected: options.hasAny() ? ('any' as const) : exact,
    events,
  };
}

export function appendReply(stored: boolean, head: number | undefined) {
  if (stored) return new AppendResp().setSuccess(new AppendResp.Success().setCurrentRevision(`${head ?? 0}`));
  const conflict = new AppendResp.WrongExpectedVersion();
  if (head === undefined) conflict.setCurrentNoStream(new Empty());
  else conflict.setCurrentRevision(`${head}`);
  return new AppendResp().setWrongExpectedVersion(conflict);
}

export function eventReply(record: Recorded) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(record.id))
    .setStreamIdentifier(identifierOf(record.stream))
    .setStreamRevision(`${record.revision}`)
    .setCommitPosition(`${record.position}`)
    .setPreparePosition(`${record.position}`)
    .setCustomMetadata(record.metadata)
    .setData(record.data);
  event.getMetadataMap().set('type', record.type).set('content-type', record.contentType);
  event.getMetadataMap().set('created', `${record.created}0000`);
  return new ReadResp().setEvent(
    new ReadResp.ReadEvent().setEvent(event).setCommitPosition(`${record.position}`),
  );
}

/** A stream's read includes the revision that it starts from. `$all` is only ever read backwards. */
export function readReplies(log: Log, options: ReadReq.Options) {
  const count = Number(options.getCount());
  const backwards = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
  if (options.hasAll()) {
    const before = Number(options.getAll()!.getPosition()?.getCommitPosition() ?? Infinity);
    const end = log.all.findLastIndex(({ position }) => position < before) + 1;
    return log.all
      .slice(Math.max(0, end - count), end)
      .reverse()
      .map(eventReply);
  }
  const start = options.getStream()!;
  const name = nameOf(start.getStreamIdentifier());
  const records = log.stream(name);
  if (!records) {
    return [
      new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifierOf(name))),
    ];
  }
  const from = start.hasEnd() ? Infinity : Number(start.getRevision());
  const wanted = records.filter(({ revision }) => (backwards ? revision <= from : revision >= from));
  return (backwards ? wanted.reverse() : wanted).slice(0, count).map(eventReply);
}

export function gossipReply(members: { port: number; alive: boolean; leads: boolean }[]) {
  return new ClusterInfo().setMembersList(
    members.map(({ port, alive, leads }) =>
      new MemberInfo()
        .setInstanceId(new UUID().setString(randomUUID()))
        .setIsAlive(alive)
        .setState(leads ? MemberInfo.VNodeState.LEADER : MemberInfo.VNodeState.FOLLOWER)
        .setHttpEndPoint(new EndPoint().setAddress('127.0.0.1').setPort(port)),
    ),
  );
}
