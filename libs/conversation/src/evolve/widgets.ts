import type { EventData } from '@whichone/contract';
import type { OpenWidget } from '../state.js';

export function openWidgets(
  before: readonly OpenWidget[],
  visible: EventData['ScreenChanged']['widgets'],
  revision: number,
): readonly OpenWidget[] {
  return visible.flatMap((widget) => {
    if (typeof widget === 'string') return before.filter(({ id }) => id === widget);
    const earlier = before.find(({ id }) => id === widget.id);
    return { appeared: revision, ...earlier, ...widget, changed: revision };
  });
}

export function markWidget(
  widgets: readonly OpenWidget[],
  id: string | null,
  mark: Pick<OpenWidget, 'focused' | 'chosenFrom'>,
): readonly OpenWidget[] {
  return widgets.map((widget) => (widget.id === id ? { ...widget, ...mark } : widget));
}
