import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Overlay, Tone } from '../../battlefield/contract';
import { describeTrigger, styleOf, typeName } from '../../engine';
import { valueAt } from '../../formats/places';
import type { HexId } from '../../hex/grid';
import { Tool } from '../common/Tool';
import { marksOn } from '../table/marks';
import { prefer, usePreferences } from '../table/preferences';
import { useBattlefield } from '../table/use-battlefield';
import { t } from './words';
import { useWorkshop, type WorkshopStore, type WorkshopState } from './store';
import { listAt } from '../../formats/paths';
import type { View } from './draft/view';
import { PointerEditor } from './pointer-editor';
import { wordsOf } from '../../formats/field-names';
import { toolFor } from './special/terms';
import frame from '../table/Field.module.css';
import styles from './MapEditor.module.css';
import shared from './shared.module.css';

/** More marks than this hide the map, and are slow to draw. */
const MOST_MARKED = 300;

function overlayOf({ view, flaws, selected, tool, draft, tab, trigger }: WorkshopState, under: HexId[]): Overlay {
  const { grid } = view.setting.map;
  const toned = (labels: (string | undefined)[], tone: Tone): Overlay['hexes'] =>
    [...new Set(labels)].slice(0, MOST_MARKED).map((label) => ({ hex: grid.parse(label ?? ''), tone }));
  const piece = draft.pieces[selected?.piece ?? -1]?.hex === selected?.hex ? selected?.piece : undefined;
  const open = tab === 'special' && tool.kind === 'select' ? draft.triggers?.[trigger ?? -1] : undefined;
  const concerned = (open && describeTrigger(view.setting, open).hexes) ?? [];
  const members = [...draft.pieces.keys()].filter(
    (id) => tool.kind === 'enlist' && draft.pieces[id]!.group === tool.group,
  );
  return {
    hexes: [
      ...concerned.slice(0, MOST_MARKED).map((hex) => ({ hex, tone: 'select' as const })),
      ...under.slice(0, MOST_MARKED).map((hex) => ({ hex, tone: 'focus' as const })),
      ...toned(tool.kind === 'pick' ? listAt<string>(draft, tool.path) : [], 'move'),
      ...toned(piece === undefined ? [selected?.hex] : [], 'selected'),
      ...toned(
        flaws.map(({ hex }) => hex),
        'obstacle',
      ),
    ],
    pieces: [...members, ...(piece === undefined ? [] : [piece])].map((each) => ({ piece: each, tone: 'selected' })),
    arrows: [],
  };
}

/** What a battlefield cannot change once it is made. */
function buildOf({ setting, look }: View): string {
  const { grid } = setting.map;
  return JSON.stringify([grid.columns, grid.rows, styleOf(grid), look.theme, look.sides, look.pieces, look.pictures]);
}

function adviceOf({ ruleset, state: { tool, draft, side } }: WorkshopStore): string {
  const words = wordsOf(ruleset, draft);
  if (tool.kind === 'terrain') return t('advice.terrain', { name: words(`terrain.${tool.name}`) });
  if (tool.kind === 'piece')
    return t('advice.piece', { name: words(`piece.${tool.name}`), side: draft.sides[side]!.name });
  if (tool.kind === 'holes') return t(tool.cut ? 'advice.cut' : 'advice.mend');
  if (tool.kind === 'name') return t('advice.name', { name: tool.label });
  if (tool.kind === 'enlist') return t(tool.waits ? 'advice.take' : 'advice.enlist', { name: typeName(tool.group) });
  if (tool.kind === 'pick' && tool.path[0] === 'triggers') {
    if (valueAt(draft, tool.path.with(-1, 'enter'))) return t('advice.enter');
    return t(tool.path.at(-1) === 'reached' ? 'advice.reached' : 'advice.hexes', { name: tool.label });
  }
  if (tool.kind === 'pick') return t(tool.many ? 'advice.pickMany' : 'advice.pick', { name: tool.label });
  return t(`advice.${tool.kind}`);
}

/** The draft's map, to paint on. */
export function MapEditor(): ReactElement {
  const state = useWorkshop();
  const { store, ruleset, view, selected, tool } = state;
  const host = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<HexId>();
  const editor = useMemo(() => new PointerEditor(store, setHovered), [store]);
  const labels = usePreferences((preferences) => preferences.labels) ?? true;
  const build = useMemo(() => buildOf(view), [view]);
  const { map } = view.setting;
  const battlefield = useBattlefield(host, build, { map, look: view.look, board: view.board, editor });

  useEffect(() => battlefield?.revise({ map, look: view.look, board: view.board }), [battlefield, map, view]);
  useEffect(() => battlefield?.setMarks(marksOn(view.setting, view.board, true)), [battlefield, view]);
  useEffect(() => battlefield?.setLabels(labels), [battlefield, labels]);
  useEffect(() =>
    battlefield?.setOverlay(
      overlayOf(state, hovered === undefined || hovered >= map.grid.size ? [] : editor.reach(hovered)),
    ),
  );
  const reveal = useEffectEvent((hex: string) => editor.busy || battlefield?.reveal([map.grid.parse(hex)]));
  useEffect(() => {
    if (selected) reveal(selected.hex);
  }, [selected]);
  const inRule = tool.kind === 'pick' && tool.path[0] === 'triggers';
  const next = inRule ? toolFor(state.draft, Number(tool.path[1]), tool.path) : { kind: 'select' as const };
  const finishes = tool.kind === 'pick' || tool.kind === 'enlist';

  return (
    <div className={styles.editor} data-tool={tool.kind}>
      <div className={frame.field} data-part="field">
        <div ref={host} className="battlefield" role="img" aria-label={t('field')} />
        <div className={frame.fieldTools} data-part="field-tools">
          <Tool glyph="plus" label={t('field.zoomIn')} onClick={() => battlefield?.zoomBy(1.4)} />
          <Tool glyph="minus" label={t('field.zoomOut')} onClick={() => battlefield?.zoomBy(1 / 1.4)} />
          <Tool glyph="fit" label={t('field.fit')} onClick={() => battlefield?.fit()} />
          <Tool
            glyph="labels"
            label={t('field.labels')}
            aria-pressed={labels}
            onClick={() => prefer({ labels: !labels })}
          />
        </div>
      </div>
      <div className={styles.advice}>
        <button
          className={inRule ? 'main' : shared.toggle}
          aria-pressed={tool.kind === 'select'}
          onClick={() => store.set({ tool: next })}
        >
          {t(next.kind === 'pick' ? 'tool.next' : finishes ? 'tool.done' : 'tool.select')}
        </button>
        <p>{adviceOf(store)}</p>
        {hovered !== undefined && map.grid.has(hovered) && (
          <b>
            {map.grid.label(hovered)} · {wordsOf(ruleset, state.draft)(`terrain.${map.terrain[hovered]}`)}
          </b>
        )}
      </div>
    </div>
  );
}
