import { promisify } from 'node:util';
import { GossipService } from '@eventstore/db-client/generated/gossip_grpc_pb.js';
import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb.js';
import type { AppendReq, AppendResp, ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb.js';
import * as grpc from '@grpc/grpc-js';
import { Log } from './eventstoredb-log.js';
import {
  appendReply,
  eventReply,
  gossipReply,
  nameOf,
  parseAppend,
  readReplies,
} from './eventstoredb-wire.js';

const MAX_APPEND_BYTES = 1024 * 1024;

type ReadCall = grpc.ServerWritableStream<ReadReq, ReadResp>;

interface Node {
  port: number;
  server?: grpc.Server;
}

interface Options {
  nodes?: number;
  credentials?: grpc.ServerCredentials;
  /** `user:password`, demanded of every call but gossip. */
  login?: string;
}

function failure(code: grpc.status, details: string, trailers: Record<string, string> = {}) {
  const metadata = new grpc.Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, value);
  return { code, details, metadata };
}

const deletion = (stream: string) =>
  failure(grpc.status.FAILED_PRECONDITION, 'Stream deleted', {
    exception: 'stream-deleted',
    'stream-name': stream,
  });

/**
 * A stand-in for an EventStoreDB cluster, which speaks its gRPC protocol on loopback. It shows that the adapter
 * and the real client agree with our reading of the server, and no more.
 */
export class EventStoreDbDouble {
  readonly log = new Log();
  readonly nodes: Node[];
  readonly subscriptions = new Set<ReadCall>();
  leader = 0;
  /** Decides the fate of each append. `lose reply` commits it first. */
  onAppend: (stream: string) => 'refuse' | 'lose reply' | undefined = () => undefined;
  /** How many of the next reads break off, or fall silent, half-way. */
  readonly reads = { cut: 0, stalled: 0 };

  constructor(private readonly options: Options = {}) {
    this.nodes = Array.from({ length: options.nodes ?? 1 }, () => ({ port: 0 }));
  }

  get hosts() {
    return this.nodes.map(({ port }) => `127.0.0.1:${port}`).join(',');
  }

  get url() {
    return `esdb://${this.hosts}?tls=false`;
  }

  /** Starts the nodes that are down, on the ports that they had. */
  async start() {
    for (const node of this.nodes.filter(({ server }) => !server)) {
      const server = new grpc.Server();
      server.addService(StreamsService, {
        append: this.append.bind(this, node),
        read: this.read.bind(this, node),
      });
      server.addService(GossipService, { read: this.gossip.bind(this) });
      const credentials = this.options.credentials ?? grpc.ServerCredentials.createInsecure();
      node.port = await promisify(server.bindAsync).call(server, `127.0.0.1:${node.port}`, credentials);
      node.server = server;
    }
    return this;
  }

  stop(nodes = this.nodes) {
    for (const node of nodes) {
      node.server?.forceShutdown();
      node.server = undefined;
    }
  }

  dropSubscriptions() {
    for (const call of this.subscriptions)
      call.emit('error', failure(grpc.status.ABORTED, 'Consumer too slow'));
    this.subscriptions.clear();
  }

  private gossip(_call: unknown, reply: grpc.sendUnaryData<unknown>) {
    const members = this.nodes.map(({ port, server }, n) => ({
      port,
      alive: !!server,
      leads: n === this.leader,
    }));
    reply(null, gossipReply(members));
  }

  /** A follower here is hopelessly behind, so it answers nothing: a call that does not demand the leader is a bug. */
  private objection(node: Node, headers: grpc.Metadata) {
    const { login } = this.options;
    if (login && headers.get('authorization')[0] !== `Basic ${Buffer.from(login).toString('base64')}`) {
      return failure(grpc.status.UNAUTHENTICATED, 'Bad credentials');
    }
    if (headers.get('requires-leader')[0] !== 'true')
      return failure(grpc.status.INTERNAL, 'Leader not required');
    const leader = this.nodes[this.leader];
    if (node === leader) return undefined;
    return failure(grpc.status.NOT_FOUND, 'Leader info available', {
      exception: 'not-leader',
      'leader-endpoint-host': '127.0.0.1',
      'leader-endpoint-port': `${leader.port}`,
    });
  }

  private append(
    node: Node,
    call: grpc.ServerReadableStream<AppendReq, AppendResp>,
    reply: grpc.sendUnaryData<AppendResp>,
  ) {
    const messages: AppendReq[] = [];
    call.on('data', (message) => messages.push(message));
    call.on('end', () => {
      if (call.cancelled || messages.length === 0) return;
      const objection = this.objection(node, call.metadata);
      if (objection) return reply(objection);

      const { stream, expected, events } = parseAppend(messages);
      if (this.log.isTombstoned(stream)) return reply(deletion(stream));
      const bytes = events.reduce(
        (sum, { type, data, metadata }) => sum + type.length + data.length + metadata.length,
        0,
      );
      if (bytes > MAX_APPEND_BYTES) {
        const trailers = {
          exception: 'maximum-append-size-exceeded',
          'maximum-append-size': `${MAX_APPEND_BYTES}`,
        };
        return reply(failure(grpc.status.INVALID_ARGUMENT, 'Maximum Append Size Exceeded', trailers));
      }
      const fault = this.onAppend(stream);
      const stored = fault !== 'refuse' && this.log.append(stream, expected, events);
      if (fault) return reply(failure(grpc.status.UNAVAILABLE, 'Connection dropped'));
      reply(null, appendReply(stored, this.log.stream(stream)?.at(-1)?.revision));
    });
  }

  private read(node: Node, call: ReadCall) {
    const objection = this.objection(node, call.metadata);
    if (objection) return void call.emit('error', objection);
    const options = call.request.getOptions()!;
    if (options.hasSubscription()) return this.subscribe(call, options);
    const stream = options.hasStream() && nameOf(options.getStream()!.getStreamIdentifier());
    if (stream && this.log.isTombstoned(stream)) return void call.emit('error', deletion(stream));

    const replies = readReplies(this.log, options);
    const fault = (['cut', 'stalled'] as const).find((kind) => replies.length > 1 && this.reads[kind] > 0);
    for (const reply of fault ? replies.slice(0, replies.length / 2) : replies) call.write(reply);
    if (!fault) return void call.end();
    this.reads[fault]--;
    if (fault === 'cut') call.emit('error', failure(grpc.status.CANCELLED, 'Call cancelled'));
  }

  /** A subscription starts after its position. */
  private subscribe(call: ReadCall, options: ReadReq.Options) {
    const prefixes = options.getFilter()!.getStreamIdentifier()!.getPrefixList();
    let sent = Number(options.getAll()!.getPosition()?.getCommitPosition() ?? -1);
    const send = () => {
      const { all } = this.log;
      for (let n = all.findLastIndex(({ position }) => position <= sent) + 1; n < all.length; n++) {
        if (!this.subscriptions.has(call) || call.writableNeedDrain) return;
        if (prefixes.some((prefix) => all[n].stream.startsWith(prefix))) call.write(eventReply(all[n]));
        sent = all[n].position;
      }
    };
    const stopListening = this.log.onAppend(send);
    this.subscriptions.add(call);
    call.on('drain', send).on('cancelled', () => {
      stopListening();
      this.subscriptions.delete(call);
    });
    send();
  }
}
