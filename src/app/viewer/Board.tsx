import { useEffect, useRef, useState, type ReactElement } from 'react';
import { createBattlefield } from '../../battlefield/battlefield';
import type { Battlefield, BattlefieldOptions, Overlay } from '../../battlefield/contract';
import type { Scenario } from '../../engine';
import { t } from '../replay/words';
import type { Scene } from '../table/Field';
import { marksOn } from '../table/marks';

/** In pixels of a hex's width. */
const ROOM_FOR_A_LABEL = 38;

interface BoardProps {
  /** It must stay the same object. */
  options: BattlefieldOptions;
  scenario: Scenario;
  scene: Scene;
  overlay: Overlay;
  attend: readonly number[];
  pace: number;
}

/** The battlefield, with none of the studio's tools. */
export function Board({ options, scenario, scene, overlay, attend, pace }: BoardProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const [field, setField] = useState<Battlefield>();
  const { map } = options;
  useEffect(() => {
    void createBattlefield(host.current!, options).then((battlefield) => {
      // Lets a script find where a hex is drawn, as in the game.
      Object.assign(host.current!, { battlefield, grid: options.map.grid });
      battlefield.setLabels(battlefield.hexWidth() >= ROOM_FOR_A_LABEL);
      setField(battlefield);
    });
  }, [options]);
  useEffect(() => field?.setSpeed(matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : pace), [field, pace]);
  useEffect(() => {
    field?.setMarks(marksOn({ scenario, map }, scene.board));
    field?.show(scene.board, scene.events);
  }, [field, scenario, map, scene]);
  useEffect(() => field?.setOverlay(overlay), [field, overlay]);
  useEffect(() => field?.reveal(attend), [field, attend]);
  return <div ref={host} className="battlefield" role="img" aria-label={t('published.board')} />;
}
