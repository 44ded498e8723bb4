import './shell.css';

import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { keyRequest } from '../api/access.js';
import { useStore } from '../api/store.js';
import { useTenant } from '../api/use-tenant.js';
import { pageLink } from '../ui/links.js';
import { DamageNotice } from './damage-notice.js';
import { Glossary } from './glossary.js';
import { KeyButton } from './key-button.js';
import { KeyPrompt } from './key-prompt.js';
import logo from './logo.svg';
import { SyntheticNotice } from './synthetic-notice.js';
import { TenantSwitch } from './tenant-switch.js';
import { ThemeToggle } from './theme-toggle.js';

const PAGES = {
  '/': 'Playground',
  '/sessions': 'Sessions',
  '/turns': 'Turns',
  '/review': 'Review',
  '/dashboard': 'Dashboard',
};

export function Layout(): ReactNode {
  const tenant = useTenant();
  const request = useStore(keyRequest);
  return (
    <>
      <a className="skip-link" href="#main">
        Skip to the page
      </a>
      <header className="masthead">
        <Link className="brand" to={pageLink('/', { tenant })} aria-label="Whichone">
          <img src={logo} alt="" width={24} height={24} />
          <span className="wide-only">Whichone</span>
        </Link>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([path, name]) => (
            <NavLink key={path} to={pageLink(path, { tenant })}>
              {name}
            </NavLink>
          ))}
        </nav>
        <div className="row">
          {/* Being on every page, these are also what finds out that the service wants a key. */}
          {!request && (
            <>
              <SyntheticNotice />
              <DamageNotice />
              <TenantSwitch />
            </>
          )}
          <Glossary />
          <a className="button quiet wide-only" href="/docs">
            API
          </a>
          <KeyButton />
          <ThemeToggle />
        </div>
      </header>
      <main id="main" tabIndex={-1}>
        {request ? <KeyPrompt {...request} /> : <Outlet key={tenant} />}
      </main>
      {/* Every address that is typed in has the key "default", and must not inherit another's place. */}
      <ScrollRestoration getKey={({ key, pathname }) => key + pathname} />
    </>
  );
}
