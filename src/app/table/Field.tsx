import { createContext, useEffect, useEffectEvent, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import type { Carrier, Battlefield, Overlay, Spot } from '../../battlefield/contract';
import { text, same, type Board, type GameEvent, type HexId } from '../../engine';
import { Tool } from '../common/Tool';
import { t } from '../words';
import { useHexCursor } from './hex-cursor';
import { Help } from './Help';
import { toggleLayer, useLayers } from './layers';
import { marksOn } from './marks';
import { Minimap } from './Minimap';
import { prefer, useLabels, usePreferences, useSpeed } from './preferences';
import { openSpeakers, sound } from './sound';
import { SpecialRulesButton } from './SpecialRules';
import { useTable } from './table';
import { THREATS } from './threats';
import { useBattlefield } from './use-battlefield';
import { Icon } from './Words';
import styles from './Field.module.css';

/** A board to show, and the events to act out on the way to it. */
export interface Scene {
  board: Board;
  events: readonly GameEvent[];
}

interface FieldProps {
  scene: Scene;
  overlay: Overlay;
  /** Hexes to keep in view when the map is zoomed in. */
  attend?: readonly HexId[];
  turned: boolean;
  /** Multiplies the player's animation speed. */
  pace?: number;
  onTurn: () => void;
  onTap: (spot: Spot | undefined) => void;
  onHover: (spot: Spot | undefined) => void;
  carrier?: Carrier;
  /** It has a switch for the ground under threat. */
  threats?: boolean;
  onReady?: (battlefield: Battlefield) => void;
  children?: ReactNode;
}

/** The battlefield, for what lies over it. Undefined until it has been drawn. */
export const BattlefieldContext = createContext<Battlefield | undefined>(undefined);

/** A map of more hexes than this has a minimap. */
const LARGE_MAP = 300;

export function Field(props: FieldProps): ReactElement {
  const { scene, overlay, attend, turned, pace = 1, onTurn, onTap, onHover, carrier, children } = props;
  const { setting, known, look, say } = useTable();
  const layers = useLayers();
  const host = useRef<HTMLDivElement>(null);
  const field = useBattlefield(host, look, { map: setting.map, look, board: scene.board, onTap, onHover, carrier });
  const muted = usePreferences((preferences) => preferences.muted);
  const labels = useLabels(setting.map.grid);
  const cursor = useHexCursor({ ...props, board: scene.board, field, host });
  const speed = useSpeed() * pace;
  const marks = useMemo(() => known.scenario.triggers && marksOn(known, scene.board), [known, scene.board]);

  const onReady = useEffectEvent((made: Battlefield) => props.onReady?.(made));

  useEffect(() => {
    if (!usePreferences.getState().muted) openSpeakers();
  }, []);
  useEffect(() => {
    if (field) onReady(field);
  }, [field]);
  useEffect(() => field?.setSpeed(speed), [field, speed]);
  useEffect(() => field?.setLabels(labels), [field, labels]);
  useEffect(() => field?.setTurned(turned), [field, turned]);
  useEffect(() => marks && field?.setMarks(marks), [field, marks]);
  // The same events come again when only the viewer changes, and are acted out once.
  const acted = useRef<{ field: typeof field; events: Scene['events'] }>(undefined);
  useEffect(() => {
    const again = acted.current?.field === field && acted.current?.events === scene.events;
    acted.current = { field, events: scene.events };
    field?.show(scene.board, again ? [] : scene.events);
  }, [field, scene]);
  useEffect(() => {
    if (!usePreferences.getState().muted) sound(scene.events);
  }, [scene.events]);
  // Each move of the pointer brings a new overlay, which may mark every hex of a large map.
  const drawn = useRef<{ field: typeof field; overlay: Overlay }>(undefined);
  useEffect(() => {
    const marked = cursor.hex === undefined ? [] : [{ hex: cursor.hex, tone: 'cursor' as const }];
    const whole = { ...overlay, hexes: [...overlay.hexes, ...marked] };
    if (drawn.current?.field !== field || !same(drawn.current?.overlay, whole)) field?.setOverlay(whole);
    drawn.current = { field, overlay: whole };
  }, [field, overlay, cursor.hex]);
  useEffect(() => attend && field?.reveal(attend), [field, attend]);

  return (
    <div className={styles.field} data-part="field">
      <div ref={host} className="battlefield" aria-label={t('field')} {...cursor.handlers} />
      <p className="unseen" aria-live="polite">
        {cursor.words}
      </p>
      <BattlefieldContext value={field}>{children}</BattlefieldContext>
      {field && setting.map.grid.size > LARGE_MAP && <Minimap field={field} board={scene.board} turned={turned} />}
      <div className={styles.fieldTools} data-part="field-tools">
        <SpecialRulesButton board={scene.board} />
        {props.threats && setting.ruleset.threatOf && (
          <Tool label={t('field.threats')} aria-pressed={layers.includes(THREATS)} onClick={() => toggleLayer(THREATS)}>
            <Icon path={import.meta.icon('hazard-sign')} />
          </Tool>
        )}
        {look.layers?.map(({ id, icon }) => (
          <Tool
            key={id}
            label={say(text(`layer.${id}`))}
            aria-pressed={layers.includes(id)}
            onClick={() => toggleLayer(id)}
          >
            <Icon path={icon} />
          </Tool>
        ))}
        <Tool glyph="plus" label={t('field.zoomIn')} onClick={() => field?.zoomBy(1.4)} />
        <Tool glyph="minus" label={t('field.zoomOut')} onClick={() => field?.zoomBy(1 / 1.4)} />
        <Tool glyph="fit" label={t('field.fit')} onClick={() => field?.fit()} />
        <Tool glyph="turn" label={t('field.turn')} onClick={onTurn} />
        <Tool
          glyph="labels"
          label={t('field.labels')}
          aria-pressed={labels}
          onClick={() => prefer({ labels: !labels })}
        />
        <Tool
          glyph={muted ? 'muted' : 'sound'}
          label={t(muted ? 'sound.on' : 'sound.off')}
          onClick={() => prefer({ muted: !muted })}
        />
        <Help board={scene.board} />
      </div>
    </div>
  );
}
