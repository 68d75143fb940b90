import { useState, type ReactElement } from 'react';
import { t } from '../words';
import styles from './Link.module.css';

/** An address in this app, to copy. One on a `site` is short, so its length is not told. */
export function Link({ label, hash, site }: { label: string; hash: string; site?: string }): ReactElement {
  const [copied, setCopied] = useState<boolean>();
  const url = `${site ?? location.href.split(/[?#]/)[0]}${hash}`;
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
        {copied === false
          ? t('share.copyByHand')
          : !site && t('share.length', { length: url.length.toLocaleString('en') })}
      </small>
    </div>
  );
}
