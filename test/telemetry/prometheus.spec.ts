import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { type ModelServer, startModelServer } from '../support/model-server.js';
import { freePort } from '../support/ports.js';
import { describeWithProgram } from '../support/programs.js';
import { eventually, type Service, startService, tempFolder } from '../support/service.js';
import { modelEnv, PRIVATE, raiseEveryCounter } from './traffic.js';

const INFRA = join(__dirname, '../../infra/telemetry');
const KEYS = {
  read: 'reader-0123456789abcdef0123456789abcdef',
  admin: 'admin-0123456789abcdef0123456789abcdef',
};
const read = (name: string) => parse(readFileSync(join(INFRA, name), 'utf8'));

describeWithProgram('prometheus', 'a real Prometheus', (prometheus) => {
  const promtool = (args: string[], input?: string) =>
    execFileSync(join(dirname(prometheus), 'promtool'), args, { input, encoding: 'utf8', stdio: 'pipe' });
  let model: ModelServer;
  let service: Service;
  let url: string;
  let stop: () => Promise<unknown>;

  async function query(expression: string): Promise<number[]> {
    const response = await fetch(`${url}/api/v1/query?${new URLSearchParams({ query: expression })}`).catch(
      () => undefined,
    );
    if (response?.status === 400) throw new Error(await response.text());
    return response?.ok ? (await response.json()).data.result.map(({ value }) => Number(value[1])) : [];
  }

  beforeAll(async () => {
    model = await startModelServer();
    const env = { ...modelEnv(model), WHICHONE_API_KEYS: `read:${KEYS.read},admin:${KEYS.admin}` };
    service = await startService({ env, key: KEYS.admin });

    // The shipped settings, but with the service in place of the collector, and quicker.
    const config = read('prometheus.yml');
    config.global.scrape_interval = '2s';
    config.rule_files = config.rule_files.map((name) => join(INFRA, name));
    config.scrape_configs[0].authorization = { credentials: KEYS.read };
    config.scrape_configs[0].static_configs = [{ targets: [new URL(service.url).host] }];
    const folder = tempFolder();
    writeFileSync(join(folder, 'prometheus.yml'), stringify(config));

    const address = `127.0.0.1:${await freePort()}`;
    const flags = [
      '--config.file=prometheus.yml',
      '--storage.tsdb.path=data',
      `--web.listen-address=${address}`,
    ];
    const child = spawn(prometheus, flags, { cwd: folder, stdio: 'ignore' });
    const exited = once(child, 'close');
    stop = () => (child.kill('SIGKILL'), exited);
    url = `http://${address}`;

    // A rate needs a sample from before the traffic.
    await eventually(async () => (await query('grounding_llm_called_total')).length);
    await raiseEveryCounter(service, model, 's1');
    await eventually(async () => (await query('multi_list_ambiguity_prompt_shown_total'))[0] === 1);
  }, 180_000);

  afterAll(() => Promise.all([stop?.(), model.close()]));

  test('scrapes, with a key, the counters that the analytics route gives', async () => {
    const { counters } = await service.ok('GET', '/v1/analytics/grounding');
    for (const [name, count] of Object.entries(counters))
      expect([name, await query(`sum(${name}_total)`)]).toEqual([name, [count]]);
    expect(await query('sum(grounding_set_size_count)')).toEqual([counters.grounding_set_built]);
    expect((await fetch(`${service.url}/metrics`)).status).toBe(401);
  });

  test('finds no fault with the metrics, which hold no words', async () => {
    const metrics = await service.ok('GET', '/metrics');
    expect(promtool(['check', 'metrics'], metrics)).toBe('');
    expect(metrics).not.toContain(PRIVATE);
  });

  test('accepts the settings and the rules, whose metrics all exist', async () => {
    expect(promtool(['check', 'config', join(INFRA, 'prometheus.yml')])).toContain('SUCCESS: 6 rules found');
    const names = read('alerts.yml').groups[0].rules.flatMap(({ expr }) =>
      expr.match(/\b(whichone|grounding)_\w+/g),
    );
    for (const name of names) expect([name, await query(name)]).not.toEqual([name, []]);
  });

  test('fires each alert when it should, and none otherwise', () => {
    expect(promtool(['test', 'rules', join(__dirname, 'alerts.test.yml')])).toContain('SUCCESS');
  });

  const { panels } = read('grafana/dashboards/whichone.json');
  test.each(panels)('has data for the panel “$title”', async ({ targets, datasource }) => {
    expect(datasource.uid).toBe(read('grafana/provisioning/datasources/prometheus.yml').datasources[0].uid);
    expect(targets).not.toEqual([]);
    for (const { expr } of targets) {
      const values = await query(expr.replaceAll(/\$__(rate_interval|range)/g, '10m'));
      expect([expr, values.some(Number.isFinite)]).toEqual([expr, true]);
    }
  });
});
