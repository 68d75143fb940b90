import type { ReactElement, ReactNode } from 'react';

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Check({ onChange, children, ...state }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
