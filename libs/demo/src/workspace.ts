export interface DemoOption {
  id: string;
  label: string;
  aliases?: string[];
  description?: string;
  confirm?: boolean;
  capabilities?: string[];
  facts?: Record<string, string | number>;
}

export interface DemoList {
  prompt: string;
  options: DemoOption[];
  noun?: string;
  verbs?: string[];
  multiple?: boolean;
}

export interface DemoWidget {
  id: string;
  label: string;
  options: DemoOption[];
}

const option = (label: string): DemoOption => ({ id: label.toLowerCase().replaceAll(' ', '-'), label });
const widget = (label: string, items: string[]): DemoWidget => ({
  ...option(label),
  options: items.map(option),
});

/** A widget shares its id with the catalog target that opens it. */
export const WIDGETS: DemoWidget[] = [
  widget('Recent', ['Trip Notes', 'Tax Return', 'Reading List']),
  widget('Quick Links', ['Wiki', 'Roadmap', 'Status Page']),
  widget('Tasks', ['Renew Passport', 'Book Dentist', 'Send Invoice']),
];

/** An action that runs long enough to be stopped. `say` starts it. */
export const SLOW_ACTION = {
  say: 'create a backup',
  capability: 'create',
  target: option('Backup'),
  durationMs: 20_000,
};

const REPORTS = ['Sales', 'Support', 'Marketing', 'Finance', 'Security', 'Uptime', 'Hiring', 'Inventory'];

/** The body of `PUT /config` that makes a session the demo workspace. */
export const DEMO_CONFIG: { catalog: DemoOption[] } = {
  catalog: [
    ...['Links Panels', 'Links Panel D', 'Links Panel E'].map(option),
    ...WIDGETS.map(({ id, label }) => ({ id, label })),
    ...['Dashboard', 'Workspaces', 'Widget Manager', 'Widget Demo', 'Stopwatch'].map(option),
    ...REPORTS.map((subject) => option(`${subject} Report`)),
    { ...SLOW_ACTION.target, capabilities: [SLOW_ACTION.capability] },
  ],
};

/** What the host's own search can find. They are not in the catalog. */
export const DOCUMENTS: DemoOption[] = [
  { ...option('Travel Budget'), description: 'What we may spend on trips this year' },
  { ...option('Office Budget'), description: 'Rent, desks and coffee' },
  { ...option('Training Budget'), description: 'Courses and conferences' },
  { ...option('Launch Plan'), description: 'The steps to the spring release' },
  { ...option('Recruiting Plan'), description: 'Open roles and interviews' },
  { ...option('Shutdown Plan'), description: 'Turns the old servers off for good', confirm: true },
];
