import { useState, type ReactElement } from 'react';
import { t } from '../words';
import styles from './Copyable.module.css';

interface CopyableProps {
  label: string;
  value: string;
  /** The small print, and what takes its place if the browser will not copy. */
  about?: string;
  byHand: string;
  /** Tells its button from another one nearby. */
  buttonName?: string;
}

/** A line of text with a button that copies it. */
export function Copyable({ label, value, about, byHand, buttonName }: CopyableProps): ReactElement {
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(value);
  return (
    <div className={styles.copyable}>
      <label className="entry">
        {label}
        <input readOnly value={value} onFocus={({ target }) => target.select()} />
      </label>
      <button
        aria-label={buttonName}
        onClick={() =>
          void copy().then(
            () => setCopied(true),
            () => setCopied(false),
          )
        }
      >
        {t(copied ? 'share.copied' : 'share.copy')}
      </button>
      <small className="faint" role="status">
        {copied === false ? byHand : about}
      </small>
    </div>
  );
}
