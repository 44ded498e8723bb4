/** A WHERE clause, and the values that it binds. */
export class Conditions {
  readonly values: unknown[] = [];
  private readonly clauses: string[] = [];

  get text(): string {
    return this.clauses.join(' AND ') || 'true';
  }

  /** Leaves the clause out if a value is `undefined`: that filter was not given. */
  add(clause: string, ...values: unknown[]): this {
    if (values.includes(undefined)) return this;
    this.clauses.push(clause);
    this.values.push(...values.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    return this;
  }
}
