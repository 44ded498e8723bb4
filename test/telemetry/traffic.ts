import type { ModelServer } from '../support/model-server.js';
import type { Service } from '../support/service.js';

/** In every text, label, id and tag below, so that one search shows whether any of them left. */
export const PRIVATE = 'zqprivate';

const options = ['Red', 'Green', 'Blue'].map((label) => ({
  id: `${PRIVATE}-${label}`,
  label: `${label} ${PRIVATE}`,
}));

/** One session that raises every counter. The service's model must time out soon. */
export async function raiseEveryCounter(service: Service, model: ModelServer, id: string, headers = {}) {
  const write = (method: string, path: string, body: object) =>
    service.ok(method, `/v1/sessions/${id}/${path}`, body, headers);
  let said = 0;
  const say = (text: string) => write('POST', 'utterances', { text, messageId: `${PRIVATE}-${++said}` });

  await write('PUT', 'config', { userId: PRIVATE, tags: { [PRIVATE]: PRIVATE } });
  for (const onRequest of [
    (request) => request.choose('c3'),
    (request) => request.choose('need_more_info'),
    (request) => request.choose('not_a_choice'),
    (request) => request.say(PRIVATE),
    () => undefined,
  ]) {
    model.onRequest = onRequest;
    await write('POST', 'options', { listId: PRIVATE, prompt: PRIVATE, options });
    await say(`the one like the sky over ${PRIVATE}ville`);
  }
  await write('POST', 'options', { listId: PRIVATE, prompt: PRIVATE, options });
  await say('second');
  await say('not that');
  await write('POST', 'reset', {});
  await write('PUT', 'screen', {
    widgets: ['a', 'b'].map((name) => ({ id: PRIVATE + name, label: PRIVATE + name, options })),
  });
  await say('first');
}

export const TURNS_A_SESSION = 8;
export const CALLS_A_SESSION = 5;
export const modelEnv = (model: ModelServer) => ({ ...model.env, WHICHONE_LLM_TIMEOUT_MS: '1500' });
