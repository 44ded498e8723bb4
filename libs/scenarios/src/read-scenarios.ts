import { readDocument, type SourceDocument } from '@whichone/files';
import { ConfigRequest, InvalidRequest, parseRequest, type Path } from '@whichone/requests';
import { ExpectationRequest } from './expectation.dto.js';
import { readAction } from './read-action.js';
import type { Scenario, Step } from './scenario.js';
import { allowOnly, objectAt, textAt } from './shapes.js';
import { parseSource } from './source-json.js';

const TITLE_LENGTH = 80;

/** @throws BadFile for the first fault anywhere in the file */
export async function readScenarios(file: string): Promise<Scenario[]> {
  return parseScenarios(await readDocument(file));
}

export function parseScenarios(document: SourceDocument): Scenario[] {
  return parseSource(document, (json) =>
    listAt(json, [], 'scenario').map((scenario, index) => readScenario(document, scenario, [index])),
  );
}

function listAt(json: unknown, path: Path, item: string): unknown[] {
  if (Array.isArray(json) && json.length > 0) return json;
  throw new InvalidRequest(path, `must be a list of at least one ${item}`);
}

function readScenario(document: SourceDocument, json: unknown, path: Path): Scenario {
  const scenario = objectAt(json, path);
  allowOnly(['name', 'defaults', 'config', 'steps'], scenario, path);
  const name = textAt(scenario.name, [...path, 'name']);
  const { config, defaults = {} } = scenario;
  const steps = listAt(scenario.steps, [...path, 'steps'], 'step');
  return {
    file: document.file,
    name,
    defaults: parseRequest(ConfigRequest, defaults, [...path, 'defaults']),
    steps: [
      ...(config === undefined ? [] : [readStep(document, { config }, path, 0)]),
      ...steps.map((step, index) => readStep(document, step, [...path, 'steps', index], index + 1)),
    ],
  };
}

function readStep(document: SourceDocument, json: unknown, path: Path, number: number): Step {
  const step = objectAt(json, path);
  const { key, action } = readAction(step, path);
  const { expect = {} } = step;
  const title = `${key} ${JSON.stringify(step[key])}`;
  return {
    number,
    line: document.lineOf(path),
    title: title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title,
    action,
    expect: parseRequest(ExpectationRequest, expect, [...path, 'expect']),
  };
}
