import type { ReactNode } from 'react';
import { Empty } from '../ui/states.js';

export function Crash(): ReactNode {
  return (
    <main>
      <Empty title="This page could not be shown">
        <p>The service may have been upgraded or stopped since you opened the console.</p>
        <button onClick={() => location.reload()}>Reload</button>
      </Empty>
    </main>
  );
}
