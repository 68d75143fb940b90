import { useState, type ReactElement } from 'react';
import { t } from '../words';
import styles from './Link.module.css';

/** An address in this app, to copy. */
export function Link({ label, hash }: { label: string; hash: string }): ReactElement {
  const [copied, setCopied] = useState<boolean>();
  const url = `${location.href.split(/[?#]/)[0]}${hash}`;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(url);
  return (
    <div className={styles.link}>
      <label className="entry">
        {label}
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <button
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
        {copied === false ? t('share.copyByHand') : t('share.length', { length: url.length.toLocaleString('en') })}
      </small>
    </div>
  );
}
