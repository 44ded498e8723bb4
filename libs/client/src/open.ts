/** An enumeration that later releases may add to. Editors still suggest the known values. */
export type Open<Known extends string> = Known | (string & {});
