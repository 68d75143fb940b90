import { useEffect, useRef, useState, type ReactElement } from 'react';
import { address } from '../address';
import { useKeys, usePageEvent } from '../common/keys';
import { usePageTitle } from '../common/page-title';
import { Tabs } from '../common/Tabs';
import { Tool, ToolLink } from '../common/Tool';
import { t } from './words';
import { BattlePanel } from './BattlePanel';
import { WorkshopContext, TABS, useWorkshop, type WorkshopStore } from './store';
import { withoutPieces, withPieceTurned } from './draft/forces';
import { MapEditor } from './MapEditor';
import { printDraft, compareWithOriginal, playDraft, testInLab } from './launch';
import { ForcesPanel } from './ForcesPanel';
import { GroundPanel } from './GroundPanel';
import { LaunchButton } from './LaunchButton';
import { MapPanel } from './MapPanel';
import { wordsOf } from '../../formats/field-names';
import { Problems } from './Problems';
import { RulesEditor } from './RulesEditor';
import { Selection } from './Selection';
import { ShareDraft } from './ShareDraft';
import { SpecialPanel } from './special/SpecialPanel';
import { notifyOfFailure } from '../common/Notices';
import styles from './WorkshopScreen.module.css';
import shared from './shared.module.css';

const PANELS = { ground: GroundPanel, forces: ForcesPanel, map: MapPanel, battle: BattlePanel, special: SpecialPanel };

function useShortcuts(store: WorkshopStore): void {
  // Undo is heard in fields too, where the browser's own would know only that field.
  usePageEvent('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (command && key === 'p' && store.state.flaws.length === 0) {
      event.preventDefault();
      printDraft(store).catch(notifyOfFailure);
    }
    if (!command || (key !== 'z' && key !== 'y') || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) store.redo();
    else store.undo();
  });
  useKeys(({ key, shiftKey, ctrlKey, metaKey }) => {
    const { selected, draft, view, tab, tool } = store.state;
    const piece =
      tab !== 'rules' && draft.pieces[selected?.piece ?? -1]?.hex === selected?.hex ? selected?.piece : undefined;
    if (ctrlKey || metaKey) return false;
    if (key === 'Escape') store.set(tool.kind === 'select' ? { selected: undefined } : { tool: { kind: 'select' } });
    else if (piece !== undefined && key.toLowerCase() === 'r')
      store.edit(withPieceTurned(view, piece, shiftKey ? -1 : 1));
    else if (piece !== undefined && (key === 'Delete' || key === 'Backspace')) {
      store.edit(withoutPieces(draft, (_, index) => index === piece));
      store.set({ selected: undefined });
    } else return false;
    return true;
  });
}

function TopBar(): ReactElement {
  const { store, ruleset, draft, past, future, saving, flaws } = useWorkshop();
  const [sharing, setSharing] = useState(false);
  return (
    <header className={styles.top}>
      <ToolLink glyph="home" label={t('workshop.all')} href={address('workshop')} />
      <div className={styles.title}>
        <h1>{draft.title}</h1>
        <small role="status" data-saving={saving}>
          {wordsOf(ruleset)('ruleset')} · {t(`draft.${saving}`)}
          {flaws.length > 0 && <b> · {t('problems.count', { count: flaws.length })}</b>}
        </small>
      </div>
      <div className={styles.history}>
        <Tool glyph="undo" label={t('draft.undo')} disabled={past.length === 0} onClick={() => store.undo()} />
        <Tool glyph="redo" label={t('draft.redo')} disabled={future.length === 0} onClick={() => store.redo()} />
      </div>
      <div className={styles.exits}>
        <button onClick={() => setSharing(true)}>{t('share')}</button>
        <LaunchButton to={testInLab}>{t('draft.lab')}</LaunchButton>
        <LaunchButton to={playDraft} className="main">
          {t('draft.play')}
        </LaunchButton>
      </div>
      {sharing && <ShareDraft onClose={() => setSharing(false)} />}
    </header>
  );
}

function AgainstComputer(): ReactElement {
  const { draft } = useWorkshop();
  return (
    <section className={`panel ${shared.stack} ${styles.computer}`} aria-label={t('draft.computer')}>
      <h2>{t('draft.computer')}</h2>
      {draft.sides.map(({ name }, side) => (
        <LaunchButton key={side} to={(store) => playDraft(store, side)}>
          {t('draft.playAs', { side: name })}
        </LaunchButton>
      ))}
    </section>
  );
}

function Workshop(): ReactElement {
  const { store, ruleset, draft, tab, saving, selected, tool, flaws } = useWorkshop();
  const trays = useRef<HTMLDivElement>(null);
  // On a narrow screen the selection heads the one column.
  const heading = tool.kind === 'select' ? selected?.hex : undefined;
  useEffect(() => {
    if (heading) trays.current?.scrollTo(0, 0);
  }, [heading]);
  usePageTitle(t('workshop.of', { title: draft.title }));
  useShortcuts(store);
  const Panel = tab === 'rules' ? undefined : PANELS[tab];
  return (
    <main className={styles.workshop} data-screen="workshop" data-tab={tab}>
      <TopBar />
      <p className={styles.onPaper}>{t('draft.onPaper')}</p>
      {Panel && <MapEditor />}
      <Tabs
        label={t('workshop')}
        look="folders"
        value={tab}
        options={TABS.filter((each) => each !== 'special' || ruleset.special).map((each) => [each, t(`tab.${each}`)])}
        onChange={(each) => store.show(each)}
      >
        {Panel ? (
          <div ref={trays} className={styles.trays}>
            <div className={styles.tray}>
              <Panel />
            </div>
            <aside>
              <Selection />
              <Problems />
              {flaws.length === 0 && <AgainstComputer />}
              {store.autosave.own.original && saving !== 'new' && (
                <LaunchButton to={compareWithOriginal}>{t('draft.compareOriginal')}</LaunchButton>
              )}
            </aside>
          </div>
        ) : (
          <div className={styles.trays}>
            <RulesEditor />
          </div>
        )}
      </Tabs>
    </main>
  );
}

export function WorkshopScreen({ store }: { store: WorkshopStore }): ReactElement {
  return (
    <WorkshopContext value={store}>
      <Workshop />
    </WorkshopContext>
  );
}
