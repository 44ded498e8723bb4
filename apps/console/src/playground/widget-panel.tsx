import type { Widget } from '@whichone/client';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { OptionChips } from '../conversation/option-chips.js';
import type { Act } from './use-playground.js';

interface Props {
  readonly widget: Widget;
  readonly isOpen: boolean;
  readonly isFocused: boolean;
  readonly act: Act;
}

export function WidgetPanel({ widget: { id, label, options }, isOpen, isFocused, act }: Props): ReactNode {
  return (
    <div className="widget" role="group" aria-label={label} data-open={isOpen} data-focused={isFocused}>
      <div className="widget-bar">
        <span>{label}</span>
        {isOpen && (
          <button
            className="quiet"
            aria-label={`Focus ${label}`}
            aria-pressed={isFocused}
            onClick={() => act((host) => host.focus(isFocused ? null : id))}
          >
            Focus
          </button>
        )}
        <button
          className="quiet"
          aria-label={`${isOpen ? 'Close' : 'Open'} ${label}`}
          onClick={() => act((host) => host.setOpen(id, !isOpen))}
        >
          {isOpen ? <X /> : <Plus />}
        </button>
      </div>
      {isOpen && (
        <OptionChips
          options={options}
          onClick={(optionId) => act((host) => host.click({ listId: id, optionId }))}
        />
      )}
    </div>
  );
}
