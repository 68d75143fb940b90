import type { ReactElement } from 'react';

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...rest }: FileButtonProps): ReactElement {
  return (
    <label className="button file">
      {label}
      <input
        {...rest}
        type="file"
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = '';
        }}
      />
    </label>
  );
}
