import type { ReactElement } from 'react';
import styles from './FileButton.module.css';

interface FileButtonProps {
  label: string;
  /** A media type. iOS greys out every file for an extension that it does not know. */
  accept?: `${string}/${string}`;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...rest }: FileButtonProps): ReactElement {
  return (
    <label className={styles.file}>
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
