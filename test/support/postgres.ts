import { findPostgres, Postgres } from './postgres-cluster.js';
import { describeWithProgram } from './programs.js';

/** A `describe` with a cluster of its own, which is running at the start of each test. */
export function describeWithPostgres(title: string, define: (postgres: Postgres) => void) {
  const programs = findPostgres() ?? '';
  const withCluster = () => {
    const postgres = new Postgres(programs);
    beforeAll(() => postgres.create());
    beforeEach(() => postgres.start());
    afterAll(() => postgres.destroy());
    define(postgres);
  };
  describeWithProgram('initdb', title, withCluster, [programs]);
}
