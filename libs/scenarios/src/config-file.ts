import type { Configuration } from '@whichone/contract';
import { readDocument } from '@whichone/files';
import { ConfigRequest, parseRequest } from '@whichone/requests';
import { parseSource } from './source-json.js';

/**
 * Reads a YAML or JSON file that is shaped like a scenario's `config`, and so like the body of `PUT /config`.
 *
 * @throws BadFile
 */
export async function readConfigFile(file: string): Promise<Configuration> {
  return parseSource(await readDocument(file), (json) => parseRequest(ConfigRequest, json));
}
