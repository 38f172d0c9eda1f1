type Props<T> = { label: string; value?: T; options: [value: T, name: string][]; onChange: (value: T) => void };

export const Select = <T extends string>({ label, value, options, onChange }: Props<T>) => (
  <label class="field">
    {label}
    <select aria-label={label} value={value ?? ""} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

export const asOptions = (names: string[], nameOf = (name: string) => name): [string, string][] =>
  names.map((name) => [name, nameOf(name)]);
