import type { Widget } from '@whichone/client';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { OptionChips } from '../conversation/option-chips.js';
import type { Act } from './errands.js';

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
            onClick={() => act({ type: 'focus', widgetId: isFocused ? null : id })}
          >
            Focus
          </button>
        )}
        <button
          className="quiet"
          aria-label={`${isOpen ? 'Close' : 'Open'} ${label}`}
          onClick={() => act({ type: 'setOpen', widgetId: id, isOpen: !isOpen })}
        >
          {isOpen ? <X /> : <Plus />}
        </button>
      </div>
      {isOpen && (
        <OptionChips
          options={options}
          onClick={(option) =>
            act({ type: 'click', click: { listId: id, optionId: option.id }, text: option.label })
          }
        />
      )}
    </div>
  );
}
