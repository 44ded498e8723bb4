import { isObject, type Path } from '@whichone/contract';

type Fields = Readonly<Record<string, unknown>>;

const SCREENS: readonly unknown[] = ['screen', 'onScreen'];

/** The step with its options and widgets written out. What is malformed is left for the schema to refuse. */
export function inFull(step: Fields): Fields {
  return Object.fromEntries(
    Object.entries(step).map(([key, value]) => {
      if (key === 'show') return [key, optionsOf(value)];
      if (key === 'host') return [key, withOptions(value)];
      return [key, SCREENS.includes(key) ? widgetsOf(value) : value];
    }),
  );
}

/** Where the file has what `path` leads to in `inFull(step)`. */
export function placeInBrief(step: Fields, path: Path): Path {
  const [key = '', index, , ...inOptions] = path;
  const screen = SCREENS.includes(key) ? step[key] : undefined;
  const label = isObject(screen) ? Object.keys(screen)[Number(index)] : undefined;
  return label === undefined ? path : [key, label, ...inOptions];
}

/** A bare label is its own id. */
function optionsOf(json: unknown): unknown {
  if (!Array.isArray(json)) return json;
  return json.map((option: unknown) => (typeof option === 'string' ? { id: option, label: option } : option));
}

const withOptions = (json: unknown): unknown =>
  isObject(json) && 'options' in json ? { ...json, options: optionsOf(json.options) } : json;

/** Widgets are `{LABEL: options}`, or a list of `{id, label, options}`. */
function widgetsOf(json: unknown): unknown {
  if (isObject(json))
    return Object.entries(json).map(([label, options]) => withOptions({ id: label, label, options }));
  return Array.isArray(json) ? json.map(withOptions) : json;
}
