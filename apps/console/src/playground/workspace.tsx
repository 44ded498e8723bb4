import type { SessionState } from '@whichone/client';
import { SLOW_ACTION, WIDGETS } from '@whichone/demo';
import { AppWindow, LoaderCircle, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '../ui/section.js';
import type { Act } from './errands.js';
import { WidgetPanel } from './widget-panel.js';

interface Props {
  readonly state: SessionState | undefined;
  readonly act: Act;
}

export function Workspace({ state, act }: Props): ReactNode {
  const isRunning = (state?.running.length ?? 0) > 0;
  const page = state?.referents.find(
    ({ capability, target }) => capability === 'open' && !WIDGETS.some(({ id }) => id === target.id),
  );
  return (
    <Card title="Workspace" hint="Lists outside the chat compete for a message too.">
      <div className="stack tight">
        <p className="workspace-page">
          <AppWindow /> <span className="muted">Page</span> <strong>{page?.target.label ?? 'Home'}</strong>
        </p>
        {WIDGETS.map((widget) => (
          <WidgetPanel
            key={widget.id}
            widget={widget}
            isOpen={state?.openWidgets.some(({ id }) => id === widget.id) ?? false}
            isFocused={state?.activeWidgetId === widget.id}
            act={act}
          />
        ))}
      </div>
      <button onClick={() => act({ type: 'say', text: isRunning ? 'stop' : SLOW_ACTION.say })}>
        {isRunning ? <LoaderCircle className="spinning" /> : <Play />}
        {isRunning ? 'Stop the backup' : 'Start a slow backup'}
      </button>
    </Card>
  );
}
