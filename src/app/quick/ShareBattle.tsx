import { useState, type ReactElement } from 'react';
import { address } from '../address';
import { Dialog } from '../common/Dialog';
import { Link } from '../common/Link';
import { t } from './words';
import row from '../common/Link.module.css';

export function ShareBattle({ code, onClose }: { code: string; onClose: () => void }): ReactElement {
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(code);
  return (
    <Dialog title={t('quick.share.title')} onClose={onClose}>
      <p className="faint">{t('quick.share.about')}</p>
      <Link label={t('quick.link')} hash={address('quick', code)} />
      <div className={row.link}>
        <label className="entry">
          {t('quick.code')}
          <input readOnly value={code} onFocus={({ target }) => target.select()} />
        </label>
        <button
          aria-label={t('quick.code.copy')}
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
          {t(copied === false ? 'quick.code.byHand' : 'quick.code.about')}
        </small>
      </div>
    </Dialog>
  );
}
