import type { ReactElement } from 'react';
import { enemyOf } from '../../engine/state/board';
import { Dialog } from '../common/Dialog';
import { dismiss, notify } from '../common/Notices';
import { DrawOffer } from '../play/GiveUp';
import { useTable } from '../table/table';
import { useConnection, type Connection } from './connection';
import { nameOf, t } from './words';

/** Tells a player that their request was turned down, which nothing on the board would show. */
export function tellOfRefusals({ store }: Connection): () => void {
  return store.subscribe(({ view, summary: { side, decider }, outbox }, { view: was }) => {
    if (!view || !was || view === was) return;
    if (view.revision !== was.revision) dismiss('declined');
    if (decider === null || view.rewound !== was.rewound || outbox.length > 0) return;
    if (was.undoAsk?.side === side && !view.undoAsk) notify({ topic: 'declined', text: t('far.undoDeclined') });
    if (was.drawOffer === side && view.drawOffer === undefined)
      notify({ topic: 'declined', text: t('far.drawDeclined') });
  });
}

/** The other player's offer of a draw, or request to take a move back. Closing it leaves the question open. */
export function Consent({ onClose }: { onClose: () => void }): ReactElement {
  const { connection, view, summary } = useConnection();
  const { say } = useTable();
  const asked = view!.undoAsk;
  if (summary.offer === 'draw' || !asked) return <DrawOffer from={enemyOf(summary.side!)} onClose={onClose} />;
  const undone = view!.moves.slice(-asked.moves).flatMap(({ events }) => events);
  const first = undone.find((event) => event.kind === 'cue');
  const rolls = undone.filter(({ kind }) => kind === 'roll').length;
  const answer = (kind: 'allowUndo' | 'declineUndo') => (): void => void connection.send('requests', { kind });
  return (
    <Dialog title={t('far.undoTitle')} centred onClose={onClose}>
      <p>{t('far.undoAsk', { name: nameOf(summary, asked.side), count: asked.moves })}</p>
      {first && <p>{t('far.undoFrom', { move: say(first.text) })}</p>}
      <p className="faint">{rolls > 0 ? t('far.undoRolls', { count: rolls }) : t('far.undoNoRolls')}</p>
      <footer>
        <button onClick={answer('allowUndo')}>{t('far.allow')}</button>
        <button className="main" onClick={answer('declineUndo')}>
          {t('playOn')}
        </button>
      </footer>
    </Dialog>
  );
}
