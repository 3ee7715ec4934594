export const binding = {} as const;
