import type { ListEnd } from '@whichone/client';
import { lookUp, wordsFor } from '@whichone/explain';
import type { Tone } from '../ui/badge.js';

interface Status {
  readonly label: string;
  readonly tone: Tone;
  readonly meaning?: string;
}

const STATUSES: Readonly<Record<string, Status>> = {
  active: { label: 'active', tone: 'green', meaning: 'A position or a label selects from it.' },
  soft_active: {
    label: 'soft-active',
    tone: 'blue',
    meaning: 'Just chosen from, and still open to another pick.',
  },
  paused: { label: 'paused', tone: 'amber', meaning: 'Set aside for a new topic, but not forgotten.' },
  lapsed: {
    label: 'lapsed',
    tone: 'grey',
    meaning: 'Unused for too long. “Back to the options” revives it.',
  },
  closed: { label: 'closed', tone: 'red', meaning: 'Nothing selects from it until “back to the options”.' },
  widget: { label: 'widget', tone: 'violet' },
  focused_widget: { label: 'focused widget', tone: 'violet' },
};

export function describeStatus(status: string): Status {
  return lookUp(STATUSES, status) ?? { label: status, tone: 'grey' };
}

export const LIST_ENDINGS: Readonly<Record<ListEnd, Status>> = {
  picked: { label: 'Picked from', tone: 'green' },
  resumed: { label: 'Resumed', tone: 'blue' },
  paused: { label: 'Left paused', tone: 'amber' },
  stopped: { label: 'Stopped', tone: 'red' },
  rejected: { label: 'Rejected', tone: 'violet' },
  abandoned: { label: 'Abandoned', tone: 'grey' },
};

const SETS = {
  active_options: 'Options of the chat list',
  paused_options: 'Options of the paused list',
  widget_options: 'Items of a widget',
  recent_referents: 'Things used recently',
  capabilities: 'What the host can do',
};

export const describeSet = (type: string): string => wordsFor(SETS, type);
