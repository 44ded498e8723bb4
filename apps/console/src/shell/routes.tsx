import type { RouteObject } from 'react-router';
import { PlaygroundPage } from '../playground/playground-page.js';
import { Precision } from '../review/precision.js';
import { Queue } from '../review/queue.js';
import { ReviewPage } from '../review/review-page.js';
import { UnknownWords } from '../review/unknown-words.js';
import { ListsPage } from '../search/lists-page.js';
import { SessionsPage } from '../search/sessions-page.js';
import { TurnsPage } from '../search/turns-page.js';
import { SessionPage } from '../session/session-page.js';
import { Loading } from '../ui/states.js';
import { Crash } from './crash.js';
import { Layout } from './layout.js';
import { NoSuchPage } from './no-such-page.js';

/** The server answers these paths with the console: keep `PAGES` there in step. */
export const routes: RouteObject[] = [
  {
    Component: Layout,
    ErrorBoundary: Crash,
    hydrateFallbackElement: <Loading what="the console" />,
    children: [
      { index: true, Component: PlaygroundPage },
      { path: 'sessions', Component: SessionsPage },
      { path: 'sessions/:id', Component: SessionPage },
      { path: 'turns', Component: TurnsPage },
      { path: 'lists', Component: ListsPage },
      {
        path: 'review',
        Component: ReviewPage,
        children: [
          { index: true, Component: Queue },
          { path: 'precision', Component: Precision },
          { path: 'words', Component: UnknownWords },
        ],
      },
      {
        path: 'dashboard',
        // The charts weigh as much as all the rest.
        lazy: { Component: async () => (await import('../dashboard/dashboard-page.js')).DashboardPage },
      },
      { path: '*', Component: NoSuchPage },
    ],
  },
];
