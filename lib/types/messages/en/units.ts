export const units = {
  "unit.count": "{value, number, ::precision-integer}",
  "unit.compact": "{value, number, ::compact-short @##}",
  "unit.bytes": "{value, number, ::@##} {unit}",
  "unit.dollars": "${value, number, ::@@#}",
  "unit.dollarsAndCents": "${value, number, ::.00}",
} as const;
