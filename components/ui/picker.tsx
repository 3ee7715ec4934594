import type { ReactNode } from "react";

interface Props {
  label: string;
  options: string[];
  value: number;
  onChange: (index: number) => void;
}

/** Chooses one of several things to show. With one thing there is nothing to choose. */
export function Picker({ label, options, value, onChange }: Props): ReactNode {
  if (options.length < 2) return null;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(Number(event.target.value))}
      className="min-h-6 max-w-full min-w-0 truncate rounded border bg-page px-1 text-xs"
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}
