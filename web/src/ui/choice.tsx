import type { JSX } from "preact";

interface Props<T extends string> {
  label: string;
  /** Each value and its name. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T extends string>({
  label,
  options,
  value,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as T)}
    >
      {Object.entries<string>(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}
