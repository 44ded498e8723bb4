import './shell.css';

import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { askForKey, useAccess } from '../api/access.js';
import { KeyPrompt } from './key-prompt.js';
import logo from './logo.svg';
import { SyntheticNotice } from './synthetic-notice.js';
import { ThemeToggle } from './theme-toggle.js';

export function Layout(): ReactNode {
  const { key, isAsking } = useAccess();
  return (
    <>
      <a className="skip-link" href="#main">
        Skip to the page
      </a>
      <header className="masthead">
        <Link className="brand" to="/">
          <img src={logo} alt="" width={24} height={24} />
          Whichone
        </Link>
        <nav aria-label="Pages">
          <NavLink to="/">Playground</NavLink>
          <NavLink to="/sessions">Sessions</NavLink>
          <NavLink to="/turns">Turns</NavLink>
          <NavLink to="/dashboard">Dashboard</NavLink>
        </nav>
        <div className="row">
          {!isAsking && <SyntheticNotice />}
          <a className="button quiet" href="/docs">
            API
          </a>
          {key !== null && (
            <button className="quiet" onClick={askForKey} aria-label="Forget the key" title="Forget the key">
              <KeyRound />
            </button>
          )}
          <ThemeToggle />
        </div>
      </header>
      <main id="main" tabIndex={-1}>
        {isAsking ? <KeyPrompt /> : <Outlet />}
      </main>
      {/* Every address that is typed in has the key "default", and must not inherit another's place. */}
      <ScrollRestoration getKey={({ key, pathname }) => key + pathname} />
    </>
  );
}
