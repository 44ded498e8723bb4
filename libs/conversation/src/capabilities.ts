import type { Action, Capability, Option } from '@whichone/contract';

const verbLists = new WeakMap<readonly Capability[], readonly string[]>();

/** The same array each time, since the language indexes lists by identity. */
export function verbsOf(capabilities: readonly Capability[]): readonly string[] {
  let verbs = verbLists.get(capabilities);
  if (!verbs) verbLists.set(capabilities, (verbs = capabilities.flatMap((capability) => capability.verbs)));
  return verbs;
}

function capabilityFor(capabilities: readonly Capability[], verb: string): string | undefined {
  const wanted = verb.toLowerCase();
  return capabilities.find(({ verbs }) => verbs.some((each) => each.toLowerCase() === wanted))?.id;
}

/** What `verb` does to `target`, or with no verb what it does first. Nothing if the target does not support it. */
export function actionOn(
  capabilities: readonly Capability[],
  target: Option,
  verb: string | undefined,
): Action | undefined {
  const supported = target.capabilities ?? capabilities.slice(0, 1).map(({ id }) => id);
  const capability = verb === undefined ? supported[0] : capabilityFor(capabilities, verb);
  return capability !== undefined && supported.includes(capability) ? { capability, target } : undefined;
}
