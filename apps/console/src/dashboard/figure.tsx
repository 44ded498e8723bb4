import type { Figures } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber, formatShare } from '../ui/format.js';
import type { Measure } from './measures.js';
import type { Scope } from './report.js';

interface Props {
  readonly measure: Measure;
  readonly figures: Figures;
  readonly scope: Scope;
  /** What it says before the number. */
  readonly children?: ReactNode;
}

/** A measure's value and its share, as a link to what is behind it. */
export function Figure({ measure, figures, scope, children }: Props): ReactNode {
  const { read, share, link, tone, format = formatNumber } = measure;
  const value = read(figures);
  return (
    <Link className="figure" to={link(scope)} data-tone={tone}>
      {children} <data value={value ?? ''}>{value === null ? '–' : format(value)}</data>{' '}
      <span className="share">{share && formatShare(share(figures))}</span>
    </Link>
  );
}
