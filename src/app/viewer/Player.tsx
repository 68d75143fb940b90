import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { liveryOf } from '../../battlefield/art/factions';
import type { Themes } from '../../battlefield/ground/studio';
import { buildMap, SIDES, trackOf, type Board as Position } from '../../engine';
import { branchesOf } from '../../engine/record/branches';
import { lineTo } from '../../engine/record/record';
import { Timeline } from '../../engine/replay/timeline';
import { speaker } from '../../engine/text/wording';
import type { Replay } from '../../publish/replay';
import { useKeys } from '../common/keys';
import { Select } from '../common/Picker';
import { Glyph, type GlyphName } from '../common/Tool';
import { titlesFor } from '../replay/branch-titles';
import { arrowsAt, lineAt, nextStop, noteAt, restOn, sceneAt, stopsOf, strideFor, type Stride } from '../replay/steps';
import { t } from '../replay/words';
import { Board } from './Board';
import styles from './Player.module.css';

const PACES = [1, 2, 4];

function Score({ replay: { look, scenario, players }, board }: { replay: Replay; board: Position }): ReactElement {
  const track = look.tracks.find(({ goal }) => goal) ?? look.tracks[0];
  return (
    <p className={styles.score} data-part="score">
      {SIDES.map((side) => (
        <span key={side} title={players[side]} style={{ borderColor: liveryOf(look, board, side).colour }}>
          <span>{scenario.sides[side]!.name}</span>
          {track && (
            <b>{[trackOf(board, track.id, side), ...(track.goal?.[side] ? [track.goal[side]] : [])].join('/')}</b>
          )}
        </span>
      ))}
    </p>
  );
}

/** A published replay: the board, a line of the log, and one row of controls. */
export function Player({ replay, themes }: { replay: Replay; themes: Themes }): ReactElement {
  const { record, scenario, look, messages, openGround } = replay;
  const map = useMemo(() => buildMap(scenario.map, openGround), [scenario, openGround]);
  const options = useMemo(
    () => ({ map, look, themes, board: record.start, renderer: 'canvas' as const }),
    [map, look, themes, record],
  );
  const branches = useMemo(() => branchesOf(record), [record]);
  const [{ timeline, step, from, playing }, go] = useState(() => ({
    timeline: new Timeline(record, record.head),
    step: 0,
    from: 0,
    playing: false,
  }));
  const [pace, setPace] = useState(1);
  const stops = useMemo(() => stopsOf(timeline, [...timeline.steps.keys()]), [timeline]);
  const noted = useMemo(() => stops.step.filter((at) => noteAt(timeline, at)), [timeline, stops]);
  const say = useMemo(() => {
    const { pieces } = timeline.boardAfter(timeline.events.length);
    return speaker(messages, { scenario, grid: map.grid, pieces: () => pieces });
  }, [timeline, messages, scenario, map]);
  const { scene, line, overlay, attend } = useMemo(() => {
    const [told, { combat }] = [lineAt(timeline, step, 'all'), timeline.steps[step]!];
    return {
      scene: sceneAt(timeline, step, 'all', from),
      line: told,
      overlay: { hexes: [], pieces: [], arrows: arrowsAt(timeline, step) },
      attend: combat ? [combat.from, combat.to] : (told?.hexes ?? []),
    };
  }, [timeline, step, from]);

  const seek = (to: number | undefined, on = false): void =>
    go((now) => (to === undefined ? { ...now, playing: false } : { timeline, step: to, from: step, playing: on }));
  const toggle = (): void => (playing ? seek(undefined) : seek(step < timeline.last ? step + 1 : 0, true));
  const switchTo = (leaf: number): void => {
    const [other, mine] = [new Timeline(record, leaf), lineTo(record, timeline.leaf)];
    const parting = other.stepOf(lineTo(record, leaf).find((id, index) => id !== mine[index]) ?? leaf);
    go({ timeline: other, step: parting, from: parting, playing: false });
  };
  useEffect(() => {
    const next = (): void =>
      go({ timeline, step: Math.min(step + 1, timeline.last), from: step, playing: step + 1 < timeline.last });
    const timer = playing ? setTimeout(next, restOn(timeline, step, scene) / pace) : undefined;
    return () => clearTimeout(timer);
  }, [timeline, step, scene, playing, pace]);
  useKeys(({ key, shiftKey, altKey, ctrlKey, metaKey, target }) => {
    const stride = strideFor(key, shiftKey);
    if (altKey || ctrlKey || metaKey) return false;
    if (stride) seek(nextStop(stops[stride[0]], step, stride[1]));
    else if (key === 'Home' || key === 'End') seek(key === 'Home' ? 0 : timeline.last);
    else if (key === ' ' && !(target as Element).closest('button')) toggle();
    else return false;
    return true;
  });

  const button = (glyph: GlyphName, label: string, onClick: () => void): ReactElement => (
    <button className="tool" aria-label={label} title={label} onClick={onClick}>
      <Glyph name={glyph} />
    </button>
  );
  const arrow = (glyph: GlyphName, stride: Stride, way: 1 | -1): ReactElement =>
    button(glyph, t(`stride.${stride}.${way > 0 ? 'next' : 'previous'}`), () =>
      seek(nextStop(stops[stride], step, way)),
    );
  const [note, titleOf] = [noteAt(timeline, step), titlesFor(branches)];
  const luck = record.moves[timeline.steps[step]!.move]?.luck;
  return (
    <main className={styles.player}>
      <div className={styles.field}>
        <Board {...{ options, scenario, scene, overlay, attend, pace }} />
        {note && (
          <p className={styles.note} data-part="note" tabIndex={0}>
            <strong>{note.name}</strong> {note.text}
          </p>
        )}
      </div>
      <div className={styles.caption}>
        <div data-part="caption" aria-live={playing ? 'off' : 'polite'} tabIndex={0}>
          {luck && <em>{t(`whatIf.with.${luck}`)}. </em>}
          {step === 0 ? <h1>{scenario.title}</h1> : line && say(line.text)}{' '}
          <small>{step === 0 ? scenario.subtitle : line?.rule}</small>
        </div>
        <Score replay={replay} board={scene.board} />
      </div>
      <div className={styles.controls}>
        {button(playing ? 'pause' : 'play', t(playing ? 'replay.pause' : 'replay.play'), toggle)}
        {arrow('back', 'step', -1)}
        {arrow('forward', 'step', 1)}
        {arrow('aim', 'combat', 1)}
        {noted.length > 0 && button('chat', t('note.next'), () => seek(nextStop(noted, step, 1) ?? noted[0]))}
        <input
          type="range"
          aria-label={t('timeline')}
          min={0}
          max={timeline.last}
          value={step}
          onChange={({ target }) => seek(Number(target.value))}
        />
        <button className="tool" title={t('replay.pace')} onClick={() => setPace(PACES[PACES.indexOf(pace) + 1] ?? 1)}>
          {pace}×
        </button>
        {branches.length > 1 && (
          <Select
            label={t('tab.branches')}
            value={timeline.leaf}
            options={branches.map((branch) => [branch.leaf, titleOf(branch)])}
            onChange={switchTo}
          />
        )}
        <small className={styles.credit} title={t('published.credits')}>
          Hexfield
        </small>
      </div>
    </main>
  );
}
