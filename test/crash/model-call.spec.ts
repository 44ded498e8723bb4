import { allEvents } from '../support/load.js';
import { type ModelServer, startModelServer } from '../support/model-server.js';
import { DESCRIPTION, optionsOf, REPORTS, typesOf } from '../support/replica.js';
import { startService } from '../support/service.js';

describe('killed between the two appends of a model call', () => {
  const session = '/v1/sessions/s';
  const describing = [
    'POST',
    `${session}/utterances`,
    { text: DESCRIPTION },
    { 'idempotency-key': 'k' },
  ] as const;
  let model: ModelServer;
  beforeEach(async () => (model = await startModelServer()));
  afterEach(() => model.close());

  async function restartedInMidCall(timeoutMs: number) {
    const env = { ...model.env, WHICHONE_LLM_TIMEOUT_MS: `${timeoutMs}` };
    const service = await startService({ env });
    await service.ok('POST', `${session}/options`, { options: optionsOf(REPORTS) });
    model.onRequest = () => service.stop('SIGKILL');
    await expect(service.call(...describing)).rejects.toThrow();
    return startService({ env, data: service.data });
  }

  it('answers a retry with the clarifier, and does not call again', async () => {
    const service = await restartedInMidCall(4000);
    const retry = await service.ok(...describing);

    expect(retry).toMatchObject({ turn: 1, outcome: { kind: 'ask', reason: 'which_option' } });
    expect(typesOf(retry.events)).toContain('GroundingLlmAbandoned');
    expect(await service.ok(...describing)).toEqual(retry);
    expect(model.requests).toHaveLength(1);
  });

  it('goes on with the next message, without waiting for the deadline', async () => {
    const service = await restartedInMidCall(120_000);
    const next = await service.ok('POST', `${session}/utterances`, { text: 'the second one' });

    expect(next).toMatchObject({ turn: 2, outcome: { option: { id: 'Travel Budget' } } });
    expect((await service.ok(...describing)).outcome).toEqual({ kind: 'superseded' });
    expect(
      typesOf(await allEvents(service, session)).filter((type) => type === 'TurnCompleted'),
    ).toHaveLength(2);
    expect(model.requests).toHaveLength(1);
  });
});
