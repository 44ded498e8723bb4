import { describeRole, lookUp, type Stretch } from '@whichone/explain';
import type { ReactNode } from 'react';
import type { Tone } from '../ui/badge.js';

const TONES: Readonly<Record<string, Tone>> = {
  label: 'green',
  position: 'green',
  fact: 'green',
  verb: 'blue',
  noun: 'blue',
  control: 'violet',
  rest: 'teal',
  objection: 'amber',
  unknown: 'red',
};

/** A message, with what each stretch of it was taken for written underneath. */
export function WordRoles({ words }: { readonly words: readonly Stretch[] }): ReactNode {
  return (
    <ol className="word-roles" dir="auto" aria-label="How each word was accounted for">
      {words.map(
        ({ text, role }, index) =>
          text.trim() !== '' && (
            <li key={index} data-tone={role && (lookUp(TONES, role) ?? 'grey')} data-role={role}>
              <bdi className="clamped">{text}</bdi> {role && <small>{describeRole(role)}</small>}
            </li>
          ),
      )}
    </ol>
  );
}
