import { useEffect, type ReactElement } from 'react';
import { Dialog } from '../common/Dialog';
import { dismiss, notify } from '../common/Notices';
import { useConnection, type Connection } from './connection';
import { nameOf, t } from './words';

/** Tells a player that their request was turned down, which nothing on the board would show. */
function tellOfRefusals({ store }: Connection): () => void {
  return store.subscribe(({ view, summary: { side, decider }, outbox }, { view: was }) => {
    if (!view || !was || view === was) return;
    if (view.revision !== was.revision) dismiss('declined');
    if (decider === null || view.rewound !== was.rewound || outbox.length > 0) return;
    if (was.undoAsk?.side === side && !view.undoAsk) notify({ topic: 'declined', text: t('far.undoDeclined') });
    if (was.drawOffer === side && view.drawOffer === undefined)
      notify({ topic: 'declined', text: t('far.drawDeclined') });
  });
}

/** Puts the other player's request to take a move back. */
export function Consent(): ReactElement | null {
  const { connection, view, summary, outbox } = useConnection();
  useEffect(() => tellOfRefusals(connection), [connection]);
  const asked = view!.undoAsk;
  if (!asked || summary.side === null || asked.side === summary.side || outbox.length > 0) return null;
  const answer = (kind: 'allowUndo' | 'declineUndo') => (): void => void connection.send('requests', { kind });
  return (
    <Dialog title={t('far.undoTitle')} centred onClose={answer('declineUndo')}>
      <p>{t('far.undoAsk', { name: nameOf(summary, asked.side), count: asked.moves })}</p>
      <p className="faint">{t('far.undoDice')}</p>
      <footer>
        <button onClick={answer('allowUndo')}>{t('far.allow')}</button>
        <button className="main" onClick={answer('declineUndo')}>
          {t('playOn')}
        </button>
      </footer>
    </Dialog>
  );
}
