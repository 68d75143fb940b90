import type { ReactElement } from 'react';
import type { Trigger } from '../../engine';
import { t } from './words';
import { useWorkshop, type WorkshopStore } from './store';
import type { Flaw } from './draft/view';
import { placeName } from './names';
import styles from './Problems.module.css';
import shared from './shared.module.css';

const MOST_LISTED = 50;

/** Goes to where a problem can be mended. */
function visit(store: WorkshopStore, { path, hex }: Flaw): void {
  const [list, index] = path;
  const { draft, tab } = store.state;
  if (list === 'rules') return store.set({ tab: 'rules', sheet: String(index) });
  if (list === 'triggers' || (list === 'pieces' && !hex && draft.pieces[Number(index)]?.group)) {
    const enters = ({ then }: Trigger): boolean =>
      then.some(({ enter }) => enter === draft.pieces[Number(index)]!.group);
    store.show('special');
    return store.set({ trigger: list === 'triggers' ? Number(index) : draft.triggers?.findIndex(enters) });
  }
  if (list === 'sides' && path.length === 2) store.set({ tab: 'forces', side: Number(index) });
  else if (list === 'sides' || hex === undefined) store.show(list === 'map' ? 'map' : 'battle');
  else if (tab === 'rules') store.show('forces');
  const piece = list === 'pieces' ? Number(index) : undefined;
  if (hex) store.set({ selected: { hex: draft.pieces[piece ?? -1]?.hex ?? hex, piece } });
}

export function Problems({ onVisit }: { onVisit?: () => void }): ReactElement {
  const { store, ruleset, draft, flaws, warnings } = useWorkshop();
  const ready = warnings.length === 0 ? t('problems.none') : t('problems.warnings', { count: warnings.length });
  return (
    <section
      className={`panel ${shared.stack} ${styles.problems}`}
      aria-label={t('problems')}
      data-sound={flaws.length === 0}
    >
      <h2 aria-live="polite">{flaws.length === 0 ? ready : t('problems.count', { count: flaws.length })}</h2>
      {[...flaws, ...warnings].slice(0, MOST_LISTED).map((flaw, index) => (
        <button
          key={index}
          data-warning={index >= flaws.length}
          onClick={() => {
            visit(store, flaw);
            onVisit?.();
          }}
        >
          <b>{[flaw.hex, placeName(ruleset, draft, flaw.path)].filter(Boolean).join(' · ')}</b> {flaw.message}
        </button>
      ))}
    </section>
  );
}
