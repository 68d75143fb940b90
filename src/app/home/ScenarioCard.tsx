import type { ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { t } from '../words';
import { MapPreview } from './MapPreview';
import { Won } from './Won';
import styles from './ScenarioCard.module.css';

interface ScenarioCardProps {
  setting: Setting;
  /** A last line, to tell apart scenarios of one title. */
  note?: string;
  onChoose: () => void;
}

export function ScenarioCard({ setting, note, onChoose }: ScenarioCardProps): ReactElement {
  const { title, subtitle, sides } = setting.scenario;
  return (
    <button className={styles.scenario} data-part="scenario" onClick={onChoose}>
      <MapPreview setting={setting} />
      <strong>{title}</strong>
      <span>{subtitle}</span>
      <small className="faint">{t('versus', { one: sides[0]!.name, other: sides[1]!.name })}</small>
      <Won kind="battle" of={setting.scenario} />
      {note && <small className="faint">{note}</small>}
    </button>
  );
}
