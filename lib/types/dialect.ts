export const DIALECTS = ["hive", "redshift"] as const;

export type Dialect = (typeof DIALECTS)[number];
