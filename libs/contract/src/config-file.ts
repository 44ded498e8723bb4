import * as z from 'zod';
import { Configuration } from './configuration.js';
import type { Infer } from './kinds.js';
import { TenantName } from './space.js';

/** What `serve --config` takes: the defaults of new sessions, and over them those of each tenant's. */
export type ConfigFile = Infer<typeof ConfigFile>;
export const ConfigFile = Configuration.extend({
  tenants: z
    .record(z.string(), Configuration)
    .superRefine((tenants, context) => {
      for (const name of Object.keys(tenants)) {
        const fault = TenantName.safeParse(name).error?.issues[0];
        if (fault)
          context.addIssue({ code: 'custom', path: [name], message: `is a bad name: it ${fault.message}` });
      }
    })
    .optional(),
});
