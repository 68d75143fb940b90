import { useEffect, type ReactElement } from 'react';
import { NOBODY, SIDES } from '../../engine/state/board';
import { readerOf } from '../../engine/record/record-view';
import { Select } from '../common/Picker';
import { useKeys } from '../common/keys';
import { Tool } from '../common/Tool';
import { useTable } from '../table/table';
import { t } from './words';
import { nextStop, restOn, strideFor, STRIDES, type Stride } from './steps';
import { useStudio } from './studio';
import styles from './Playback.module.css';

const PACES = [0.5, 1, 2, 4].map((pace) => [pace, `${pace}×`] as const);

function ViewerChoice(): ReactElement | null {
  const { studio, record, viewer } = useStudio();
  const { look, say } = useTable();
  if (look.hands.length === 0 || studio.source.excerpt) return null;
  const locked = readerOf(record) !== 'all';
  const sides = SIDES.map((side) => [side, t('viewer.side', { side: say({ side }) })] as const);
  return (
    <Select
      label={t('viewer')}
      title={locked ? t('viewer.locked') : t('viewer')}
      value={viewer}
      disabled={locked}
      options={[['all', t('viewer.all')], ...sides, [NOBODY, t('viewer.nobody')]]}
      onChange={(each) => studio.viewAs(each)}
    />
  );
}

/** Play, pause and the four strides, by button or key. */
export function Playback(): ReactElement {
  const state = useStudio();
  const { studio, timeline, step, stops, playing, pace } = state;
  const rest = restOn(timeline, step, state.scene) / pace;

  useEffect(() => {
    const timer = playing ? setTimeout(() => studio.stride('step', 1, true), rest) : undefined;
    return () => clearTimeout(timer);
  }, [studio, playing, step, rest]);
  useKeys(({ key, shiftKey, altKey, metaKey, ctrlKey, target }) => {
    const stride = strideFor(key, shiftKey);
    if (altKey || metaKey || ctrlKey) return false;
    if (stride) studio.stride(...stride);
    else if (key === 'Home' || key === 'End') studio.seek(key === 'Home' ? 0 : timeline.last);
    else if (key === ' ' && !(target as Element).closest('button, summary')) studio.togglePlaying();
    else return false;
    return true;
  });

  const arrow = (stride: Stride, way: 1 | -1): ReactElement => (
    <Tool
      glyph={way > 0 ? 'forward' : 'back'}
      label={t(`stride.${stride}.${way > 0 ? 'next' : 'previous'}`)}
      aria-disabled={nextStop(stops[stride], step, way) === undefined}
      onClick={() => studio.stride(stride, way)}
    />
  );
  return (
    <div className={styles.playback}>
      <div className="row">
        <Tool
          className={styles.play}
          glyph={playing ? 'pause' : 'play'}
          label={t(playing ? 'replay.pause' : 'replay.play')}
          onClick={() => studio.togglePlaying()}
        />
        <Select label={t('replay.pace')} value={pace} options={PACES} onChange={(each) => studio.setPace(each)} />
      </div>
      <div className={styles.strides}>
        {STRIDES.map((stride) => (
          <div key={stride}>
            {arrow(stride, -1)}
            <span>
              {t(`stride.${stride}`)}
              <kbd>{t(`stride.${stride}.keys`)}</kbd>
            </span>
            {arrow(stride, 1)}
          </div>
        ))}
      </div>
      <ViewerChoice />
    </div>
  );
}
