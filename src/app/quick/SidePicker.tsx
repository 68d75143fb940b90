import type { ReactElement } from 'react';
import { armyName } from '../../quick/battle';
import type { Edge } from '../../quick/field';
import { inColourOf } from '../table/table';
import { Cards } from './Cards';
import { sideName, type Muster } from './muster';
import { t } from './words';
import styles from './QuickScreen.module.css';

export function SidePicker(props: { muster: Muster; edge: Edge; onChange: (edge: Edge) => void }): ReactElement {
  const { muster, edge, onChange } = props;
  const options = muster.plan.armies.map((army, each) => ({
    id: String(each),
    face: (
      <span className={styles.side} style={inColourOf(muster, muster.sides[each]!)}>
        <b>{sideName(muster, each as Edge)}</b> <small>{armyName(muster.plan, army)}</small>
      </span>
    ),
  }));
  return (
    <Cards
      label={t('quick.side')}
      look="pills"
      value={String(edge)}
      options={options}
      onChange={(id) => onChange(Number(id) as Edge)}
    />
  );
}
