import { check, ConfigFile } from '@whichone/contract';
import { readDocument } from '@whichone/files';
import { parseSource } from './source-json.js';

/**
 * Reads a YAML or JSON file that is shaped like the body of `PUT /config`, and may have one such for each tenant.
 *
 * @throws BadFile
 */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  return parseSource(await readDocument(file), (json) => check(ConfigFile, json));
}
