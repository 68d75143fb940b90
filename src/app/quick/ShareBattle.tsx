import type { ReactElement } from 'react';
import { address } from '../address';
import { Copyable } from '../common/Copyable';
import { Dialog } from '../common/Dialog';
import { Link } from '../common/Link';
import { t } from './words';

export function ShareBattle({ code, onClose }: { code: string; onClose: () => void }): ReactElement {
  return (
    <Dialog title={t('quick.share.title')} onClose={onClose}>
      <p className="faint">{t('quick.share.about')}</p>
      <Link label={t('quick.link')} hash={address('quick', code)} />
      <Copyable
        label={t('quick.code')}
        value={code}
        about={t('quick.code.about')}
        byHand={t('quick.code.byHand')}
        buttonName={t('quick.code.copy')}
      />
    </Dialog>
  );
}
