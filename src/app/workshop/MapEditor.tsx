import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import { createBattlefield } from '../../battlefield/battlefield';
import type { Battlefield, Overlay, Tone } from '../../battlefield/contract';
import type { HexId } from '../../hex/grid';
import { Tool } from '../common/Tool';
import { rendererAskedFor } from '../table/Field';
import { prefer, usePreferences } from '../table/preferences';
import { t } from './words';
import { useBench, type Bench, type BenchState } from './store';
import { listAt } from './draft/paths';
import type { View } from './draft/view';
import { Hand } from './hand';
import { wordsOf } from './names';

/** More marks than this hide the map, and are slow to draw. */
const MOST_MARKED = 300;

function overlayOf({ view, flaws, selected, implement, draft }: BenchState, under: HexId[]): Overlay {
  const { grid } = view.setting.map;
  const toned = (labels: (string | undefined)[], tone: Tone): Overlay['hexes'] =>
    [...new Set(labels)].slice(0, MOST_MARKED).map((label) => ({ hex: grid.parse(label ?? ''), tone }));
  const piece = draft.pieces[selected?.piece ?? -1]?.hex === selected?.hex ? selected?.piece : undefined;
  return {
    hexes: [
      ...under.slice(0, MOST_MARKED).map((hex) => ({ hex, tone: 'focus' as const })),
      ...toned(implement.kind === 'pick' ? listAt<string>(draft, implement.path) : [], 'move'),
      ...toned(piece === undefined ? [selected?.hex] : [], 'selected'),
      ...toned(
        flaws.map(({ hex }) => hex),
        'obstacle',
      ),
    ],
    pieces: piece === undefined ? [] : [{ piece, tone: 'selected' }],
    arrows: [],
  };
}

/** What a battlefield cannot change once it is made. */
function buildOf({ setting, look }: View): string {
  const { columns, rows } = setting.map.grid;
  return JSON.stringify([columns, rows, look.theme, look.sides, look.pieces]);
}

function adviceOf({ ruleset, state: { implement, draft, side } }: Bench): string {
  const words = wordsOf(ruleset, draft);
  if (implement.kind === 'terrain') return t('advice.terrain', { name: words(`terrain.${implement.name}`) });
  if (implement.kind === 'piece')
    return t('advice.piece', { name: words(`piece.${implement.name}`), side: draft.sides[side]!.name });
  if (implement.kind === 'holes') return t(implement.cut ? 'advice.cut' : 'advice.mend');
  if (implement.kind === 'pick')
    return t(implement.many ? 'advice.pickMany' : 'advice.pick', { name: implement.label });
  return t(`advice.${implement.kind}`);
}

/** The draft's map, to paint on. */
export function MapEditor(): ReactElement {
  const state = useBench();
  const { bench, ruleset, view, selected, implement } = state;
  const host = useRef<HTMLDivElement>(null);
  const [field, setField] = useState<{ battlefield: Battlefield; build: string }>();
  const [hovered, setHovered] = useState<HexId>();
  const hand = useMemo(() => new Hand(bench, setHovered), [bench]);
  const labels = usePreferences((preferences) => preferences.labels) ?? true;
  const build = useMemo(() => buildOf(view), [view]);
  const battlefield = field?.build === build ? field.battlefield : undefined;
  const { map } = view.setting;

  const open = useEffectEvent((element: HTMLElement) =>
    createBattlefield(element, { map, look: view.look, board: view.board, renderer: rendererAskedFor(), editor: hand }),
  );
  useEffect(() => {
    let gone = false;
    open(host.current!).then(
      (made) => (gone ? made.destroy() : setField({ battlefield: made, build })),
      (error: unknown) =>
        setField(() => {
          throw error;
        }),
    );
    return () => void (gone = true);
  }, [build]);
  useEffect(() => () => field?.battlefield.destroy(), [field]);
  useEffect(() => {
    battlefield?.revise({ map, look: view.look, board: view.board });
    // Lets a script find where a hex is drawn, in order to click it.
    Object.assign(host.current!, { battlefield, grid: map.grid });
  }, [battlefield, map, view]);
  useEffect(() => battlefield?.setLabels(labels), [battlefield, labels]);
  useEffect(() =>
    battlefield?.setOverlay(
      overlayOf(state, hovered === undefined || hovered >= map.grid.size ? [] : hand.reach(hovered)),
    ),
  );
  const reveal = useEffectEvent((hex: string) => hand.busy || battlefield?.reveal([map.grid.parse(hex)]));
  useEffect(() => {
    if (selected) reveal(selected.hex);
  }, [selected]);

  return (
    <div className="easel">
      <div className="field" data-implement={implement.kind}>
        <div ref={host} className="battlefield" role="img" aria-label={t('field')} />
        <div className="field-tools">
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
      <div className="advice">
        <button aria-pressed={implement.kind === 'select'} onClick={() => bench.set({ implement: { kind: 'select' } })}>
          {t(implement.kind === 'pick' ? 'implement.done' : 'implement.select')}
        </button>
        <p>{adviceOf(bench)}</p>
        {hovered !== undefined && map.grid.has(hovered) && (
          <b>
            {map.grid.label(hovered)} · {wordsOf(ruleset, state.draft)(`terrain.${map.terrain[hovered]}`)}
          </b>
        )}
      </div>
    </div>
  );
}
