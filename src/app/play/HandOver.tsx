import { useState, type ReactElement } from 'react';
import type { SideId } from '../../engine/state/board';
import { address } from '../address';
import { Dialog } from '../common/Dialog';
import { seatName, useTable } from '../table/table';
import { SideTag, Words } from '../table/Words';
import { t } from '../words';
import { Menu } from './MatchMenu';
import { recapFor } from './recap';
import { useSession } from './session';
import styles from './HandOver.module.css';

export function HandOver({ side }: { side: SideId }): ReactElement {
  const { session, view, looking } = useSession();
  const table = useTable();
  const [menu, setMenu] = useState(false);
  const recap = looking ? [] : recapFor(view.moves, side);

  // The page behind is drawn for neither side, so the menu shows no more than this dialog does.
  if (menu) return <Menu onClose={() => setMenu(false)} />;

  return (
    <Dialog
      title={t('handOver')}
      className={styles.handOver}
      centred
      onClose={looking ? () => session.look(false) : undefined}
    >
      <p className={styles.to}>
        {t('handOver.to')} <SideTag side={side} />
      </p>
      {recap.length > 0 && (
        <section className={styles.recap} tabIndex={0}>
          <h3>{t('handOver.recap')}</h3>
          {recap.map(({ at, text }) => (
            <p key={at}>
              <Words text={text} />
            </p>
          ))}
        </section>
      )}
      <button className="main" onClick={() => session.takeDevice()}>
        {t(table.look.hands.length > 0 ? 'handOver.ready' : 'handOver.ready.secrets', { name: seatName(table, side) })}
      </button>
      <footer>
        <a className="button quiet" href={address()}>
          {t('toLibrary')}
        </a>
        <button className="quiet" onClick={() => setMenu(true)}>
          {t('menu')}
        </button>
      </footer>
    </Dialog>
  );
}
