const METHODS = ['get', 'put', 'post', 'patch', 'delete'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems', 'minProperties'];

/** What every release has enforced, though not every one said so in its document. */
const ALWAYS_HELD = { maximum: Number.MAX_SAFE_INTEGER };
const ALWAYS_HELD_OF_ID = { minLength: 1, maxLength: 128 };
/** They refuse nothing that any release took: blank text, control characters in an id, a bad `tag` or `groupBy`. */
const HARMLESS_PATTERNS = [
  '\\S',
  '^[^\\x00-\\x1F\\x7F-\\x9F]+$',
  '[\\s\\S]:',
  '^(tag:[\\s\\S]+|locale|tenant)$',
];

/** What a program written against the `released` OpenAPI document would stumble over in the `current` one. */
export function breakingChanges(released, current): string[] {
  const breaks = new Set<string>();

  /** A request may only accept more than it did, and a response may only promise more. */
  function compareSchemas(oldRef, newRef, where: string, isRequest: boolean, seen = []) {
    const [before, now] = [resolve(released, oldRef), resolve(current, newRef)];
    if (!before || seen.includes(before)) return;
    const report = (what: string) => void breaks.add(`${where} ${what}`);
    if (!now) return report('is gone');
    const descend = (a, b, name: string) => compareSchemas(a, b, where + name, isRequest, [...seen, before]);

    if (before.type !== now.type) report(`is no longer of type ${before.type}`);
    const [narrow, wide] = isRequest ? [before, now] : [now, before];
    if (narrow.nullable && !wide.nullable) report('differs in allowing null');
    for (const name of missing(wide.required, narrow.required)) report(`differs in requiring ${name}`);
    if (wide.enum && (!narrow.enum || missing(narrow.enum, wide.enum).length)) report('has other values');
    if (isRequest) {
      for (const key of UPPER_BOUNDS)
        if (now[key] < (before[key] ?? ALWAYS_HELD[key] ?? Infinity)) report(`has a lower ${key}`);
      for (const key of LOWER_BOUNDS)
        if (now[key] > (before[key] ?? -Infinity)) report(`has a higher ${key}`);
      if (![undefined, before.pattern, ...HARMLESS_PATTERNS].includes(now.pattern))
        report('has another pattern');
    }

    for (const name of Object.keys(before.properties ?? {})) {
      descend(before.properties[name], now.properties?.[name], `.${name}`);
    }
    descend(before.items, now.items, '[]');
    // New alternatives go at the end.
    for (const key of ['oneOf', 'anyOf', 'allOf']) {
      before[key]?.forEach((schema, index) => descend(schema, now[key]?.[index], ''));
    }
  }

  function compareContent(before, now, where: string, isRequest: boolean) {
    for (const [type, { schema }] of Object.entries<{ schema }>(before?.content ?? {})) {
      compareSchemas(schema, now?.content?.[type]?.schema, `${where} (${type})`, isRequest);
    }
  }

  function compareOperations(before, now, where: string) {
    if (!now) return void breaks.add(`${where} is gone`);
    const find = (operation, { name, in: place }) =>
      operation.parameters?.find((each) => each.name === name && each.in === place);
    for (const parameter of before.parameters ?? []) {
      const schema =
        parameter.name === 'id' ? { ...ALWAYS_HELD_OF_ID, ...parameter.schema } : parameter.schema;
      compareSchemas(schema, find(now, parameter)?.schema, `${where} ${parameter.name}`, true);
    }
    for (const parameter of now.parameters ?? []) {
      if (parameter.required && !find(before, parameter)?.required)
        breaks.add(`${where} requires ${parameter.name}`);
    }
    compareContent(before.requestBody, now.requestBody, `${where} request`, true);
    for (const status of Object.keys(before.responses)) {
      compareContent(before.responses[status], now.responses[status], `${where} ${status}`, false);
    }
  }

  for (const [path, item] of Object.entries(released.paths)) {
    for (const method of METHODS.filter((name) => item[name])) {
      compareOperations(item[method], current.paths[path]?.[method], `${method.toUpperCase()} ${path}`);
    }
  }
  return [...breaks];
}

const resolve = (document, schema) =>
  schema?.$ref ? document.components.schemas[schema.$ref.split('/').pop()] : schema;

const missing = (wanted = [], present = []) => wanted.filter((each) => !present.includes(each));
