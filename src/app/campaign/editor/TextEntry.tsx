import type { ReactElement } from 'react';
import { LONGEST_STORY, LONGEST_TITLE } from '../../../campaign/campaign';

interface TextEntryProps {
  label: string;
  value: string | undefined;
  /** For a story: how many lines to show. */
  rows?: number;
  onChange: (value: string) => void;
}

export function TextEntry({ label, value = '', rows, onChange }: TextEntryProps): ReactElement {
  return (
    <label className="entry">
      {label}
      {rows ? (
        <textarea
          rows={rows}
          maxLength={LONGEST_STORY}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <input maxLength={LONGEST_TITLE} value={value} onChange={({ target }) => onChange(target.value)} />
      )}
    </label>
  );
}
