import type { ReactElement } from 'react';
import type { SideId } from '../../engine/state/board';
import { points, type Estimate } from '../../lab/intervals';
import { inColourOf, useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { t } from './words';
import styles from './Estimate.module.css';
import results from './Results.module.css';

interface EstimateProps {
  /** Whose figure it is, and so its colour. */
  side?: SideId;
  /** In place of the side's name. */
  label?: string;
  estimate: Estimate;
  /** The two ends of the scale. Its middle is marked. */
  scale: readonly [number, number];
  value: string;
  interval: string;
}

/** A figure, and a picture of it: a dot on a bar as long as its interval. */
export function EstimateRow({
  side,
  label,
  estimate,
  scale: [from, to],
  value,
  interval,
}: EstimateProps): ReactElement {
  const table = useTable();
  const place = (share: number): string => `${(100 * (share - from)) / (to - from)}%`;
  return (
    <div className={styles.estimate} style={side === undefined ? undefined : inColourOf(table, side)}>
      {label ?? <SideTag side={side!} />}
      <strong>{value}</strong>
      <span className="faint">{interval}</span>
      <div className={styles.whisker} aria-hidden>
        <i style={{ left: place(estimate.low), width: place(from + estimate.high - estimate.low) }} />
        <b style={{ left: place(estimate.value) }} />
      </div>
    </div>
  );
}

export function Scale({ marks }: { marks: string[] }): ReactElement {
  return (
    <div className={results.scale} aria-hidden>
      {marks.map((mark, index) => (
        <span key={index}>{mark}</span>
      ))}
    </div>
  );
}

/** The same for a share, from 0 to 100%. */
export function ShareRow(props: Pick<EstimateProps, 'side' | 'label' | 'estimate'>): ReactElement {
  const { value, low, high } = props.estimate;
  const interval = t('lab.interval', { low: points(low), high: `${points(high)}%` });
  return <EstimateRow {...props} scale={[0, 1]} value={`${points(value)}%`} interval={interval} />;
}
