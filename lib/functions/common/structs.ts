export const structSql = (values: string[]): string =>
  `struct_pack(${values.map((value, index) => `f${index} := ${value}`).join(", ")})`;

export const fieldSql = (struct: string, index: number): string => `struct_extract(${struct}, 'f${index}')`;
