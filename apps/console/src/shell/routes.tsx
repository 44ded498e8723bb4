import type { RouteObject } from 'react-router';
import { PlaygroundPage } from '../playground/playground-page.js';
import { SessionsPage } from '../search/sessions-page.js';
import { TurnsPage } from '../search/turns-page.js';
import { SessionPage } from '../session/session-page.js';
import { Loading } from '../ui/states.js';
import { Crash } from './crash.js';
import { Layout } from './layout.js';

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
      {
        path: 'dashboard',
        // The charts weigh as much as all the rest.
        lazy: { Component: async () => (await import('../dashboard/dashboard-page.js')).DashboardPage },
      },
    ],
  },
];
