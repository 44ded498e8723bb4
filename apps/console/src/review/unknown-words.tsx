import { useQuery } from '@tanstack/react-query';
import type { ScopeQuery, UnknownWord } from '@whichone/client';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { useFilters } from '../search/filters.js';
import { CountLink } from '../ui/count-link.js';
import { InlineBar } from '../ui/inline-bar.js';
import { turnsLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Empty, Loaded } from '../ui/states.js';
import { Table } from '../ui/table.js';

const MOST_WORDS = 200;

export function UnknownWords(): ReactNode {
  const scope = useFilters();
  const query = useQuery({
    queryKey: ['words', scope],
    queryFn: ({ signal }) => whichone().unknownWords({ ...scope, limit: MOST_WORDS }, { signal }),
  });
  return (
    <Loaded query={query} what="the words">
      {({ words }) =>
        words.length === 0 ? (
          <Empty title="No word has held a message back" />
        ) : (
          <>
            <p className="muted">
              The words that most often kept a message from being understood. One that names an option belongs
              in its label or aliases, and one that is plain language in the locale’s pack.
            </p>
            <div className="word-cards">
              {[...new Set(words.map(({ locale }) => locale))].map((locale) => (
                <Words
                  key={locale}
                  scope={{ ...scope, locale }}
                  words={words.filter((word) => word.locale === locale)}
                />
              ))}
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function Words({
  scope,
  words,
}: {
  readonly scope: ScopeQuery;
  readonly words: readonly UnknownWord[];
}): ReactNode {
  const title = `Locale ${scope.locale ?? ''}`;
  return (
    <Card title={title}>
      <Table label={`Unknown words: ${title}`} columns={['Word', 'Turns']} isNumeric>
        {words.map(({ word, count }) => (
          <tr key={word}>
            <th scope="row">
              <bdi className="clamped">{word}</bdi>
            </th>
            <td data-tone="amber">
              <InlineBar value={count} largest={words[0]?.count ?? 0} />
              <CountLink count={count} to={turnsLink({ ...scope, word })} />
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
