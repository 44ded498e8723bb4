// What the server's thread and the read models' thread say to each other.
import type { Reach } from '@whichone/contract';
import type { StoreOptions } from '@whichone/stores';
import type { Questions, Topic } from '@whichone/insights';

export interface WorkerData extends Pick<StoreOptions, 'data' | 'url'> {
  /** Of the server, whose thread may come up after the first turns. */
  readonly startedAt: number;
}

export type Call =
  | {
      readonly type: 'ask';
      readonly topic: Topic;
      readonly reach: Reach;
      readonly query: Questions[Topic]['query'];
    }
  | { readonly type: 'caughtUp' }
  | { readonly type: 'status' }
  | { readonly type: 'close' };

export type ToWorker = Call & { readonly id: number };

export type FromWorker =
  | { readonly type: 'answer'; readonly id: number; readonly answer: unknown }
  | { readonly type: 'refusal'; readonly id: number; readonly status: 400 | 503; readonly detail: string }
  | { readonly type: 'problem'; readonly problem: string };
