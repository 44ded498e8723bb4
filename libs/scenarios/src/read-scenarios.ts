import { check, type Path, ScenarioEntry, ScenarioFile } from '@whichone/contract';
import { readDocument, type SourceDocument } from '@whichone/files';
import { readAction } from './read-action.js';
import type { Scenario, Step } from './scenario.js';
import { parseSource } from './source-json.js';

const TITLE_LENGTH = 80;

/** @throws BadFile for the first fault anywhere in the file */
export async function readScenarios(file: string): Promise<Scenario[]> {
  return parseScenarios(await readDocument(file));
}

export function parseScenarios(document: SourceDocument): Scenario[] {
  return parseSource(document, (json) =>
    check(ScenarioFile, json).map((scenario, index) => readScenario(document, scenario, [index])),
  );
}

function readScenario(document: SourceDocument, json: unknown, path: Path): Scenario {
  const { name, config, defaults = {}, steps } = check(ScenarioEntry, json, path);
  return {
    file: document.file,
    name,
    defaults,
    steps: [
      ...(config === undefined ? [] : [readStep(document, { config }, path, 0)]),
      ...steps.map((step, index) => readStep(document, step, [...path, 'steps', index], index + 1)),
    ],
  };
}

function readStep(document: SourceDocument, json: unknown, path: Path, number: number): Step {
  const { written, action, expect } = readAction(json, path);
  return {
    number,
    line: document.lineOf(path),
    title: written.length > TITLE_LENGTH ? `${written.slice(0, TITLE_LENGTH)}…` : written,
    action,
    expect,
  };
}
