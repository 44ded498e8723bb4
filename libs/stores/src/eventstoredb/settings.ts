import { readFileSync } from 'node:fs';
import type { ChannelCredentialOptions, Credentials, EndPoint } from '@eventstore/db-client';
import { StoreUnusable } from '@whichone/engine/ports';
import { messageOf } from '../errors.js';

const URL_PARTS =
  /^\w+(?<discover>\+discover)?:\/\/(?:(?<login>[^?]*)@)?(?<hosts>[^/?]*)\/?(?:\?(?<query>.*))?$/;
const HOST = /^(?<address>[\w.-]+|\[[\da-f:]+\])(?::(?<port>\d{1,5}))?$/i;
const DEFAULT_PORT = 2113;

const OPTIONS = [
  'tls',
  'tlsCAFile',
  'userCertFile',
  'userKeyFile',
  'connectionName',
  'keepAliveInterval',
  'keepAliveTimeout',
  'gossipTimeout',
] as const;

/** Other clients' URLs hold these. We always ask the leader, verify certificates and keep our own deadline. */
const IGNORED_OPTIONS = [
  'nodePreference',
  'tlsVerifyCert',
  'defaultDeadline',
  'throwOnAppendFailure',
  'maxDiscoverAttempts',
  'discoveryInterval',
];

type Option = (typeof OPTIONS)[number];

export interface Settings {
  readonly hosts: readonly [EndPoint, ...EndPoint[]];
  /** Whether the hosts are only asked who leads the cluster. */
  readonly gossip: boolean;
  readonly channel: ChannelCredentialOptions;
  readonly login: Credentials | undefined;
  readonly tuning: {
    readonly connectionName: string;
    readonly keepAliveInterval: number | undefined;
    readonly keepAliveTimeout: number | undefined;
    readonly gossipTimeout: number;
  };
}

/**
 * The client has a parser too, but its errors and warnings print the password.
 *
 * @throws StoreUnusable
 */
export function parseSettings(url: string): Settings {
  const { discover, login, hosts = '', query } = URL_PARTS.exec(url)?.groups ?? {};
  const [first = '', ...others] = hosts.split(',');
  const endpoints = [endpointOf(first), ...others.map(endpointOf)] as const;
  const options = optionsOf(query);
  const tls = options.get('tls') ?? 'true';
  if (tls !== 'true' && tls !== 'false') throw badUrl('tls must be true or false');
  if (options.has('userCertFile') !== options.has('userKeyFile')) {
    throw badUrl('userCertFile and userKeyFile go together');
  }
  return {
    hosts: endpoints,
    gossip: discover !== undefined || others.length > 0,
    login: login === undefined ? undefined : credentialsOf(login),
    channel: {
      insecure: tls === 'false',
      rootCertificate: fileOption(options, 'tlsCAFile'),
      userCertFile: fileOption(options, 'userCertFile'),
      userKeyFile: fileOption(options, 'userKeyFile'),
    },
    tuning: {
      connectionName: options.get('connectionName') ?? 'whichone',
      keepAliveInterval: integerOption(options, 'keepAliveInterval'),
      keepAliveTimeout: integerOption(options, 'keepAliveTimeout'),
      gossipTimeout: integerOption(options, 'gossipTimeout') ?? 1,
    },
  };
}

function badUrl(cause: string): StoreUnusable {
  return new StoreUnusable(`cannot use the store URL: ${cause}`);
}

function endpointOf(host: string): EndPoint {
  const { address, port = DEFAULT_PORT } = HOST.exec(host)?.groups ?? {};
  if (address === undefined || Number(port) > 65_535) {
    throw badUrl('it must read esdb://[user:password@]host[:port][,host…][?option=value&…], percent-encoded');
  }
  return { address, port: Number(port) };
}

function credentialsOf(login: string): Credentials {
  const [username = '', ...password] = login.split(':');
  try {
    return { username: decodeURIComponent(username), password: decodeURIComponent(password.join(':')) };
  } catch {
    throw badUrl('write a "%" in its user or password as %25');
  }
}

function optionsOf(query: string | undefined): Map<Option, string> {
  const options = new Map<Option, string>();
  for (const [key, value] of new URLSearchParams(query)) {
    const isKey = (name: string): boolean => name.toLowerCase() === key.toLowerCase();
    const option = OPTIONS.find(isKey);
    if (option) options.set(option, value);
    else if (!IGNORED_OPTIONS.some(isKey)) {
      // Past a "?" in a password, the rest of it would be taken for an option.
      const name = query?.includes('@') ? 'an option' : `the option "${key}"`;
      throw badUrl(`${name} is not one of ${OPTIONS.join(', ')}`);
    }
  }
  return options;
}

function integerOption(options: Map<Option, string>, name: Option): number | undefined {
  const value = options.get(name);
  if (value === undefined) return undefined;
  if (!/^(-1|\d+)$/.test(value)) throw badUrl(`${name} must be a whole number`);
  return Number(value);
}

function fileOption(options: Map<Option, string>, name: Option): Buffer | undefined {
  const path = options.get(name);
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw badUrl(`${name} cannot be read (${messageOf(error)})`);
  }
}
