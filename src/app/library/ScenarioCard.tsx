import type { ReactElement } from 'react';
import type { Setting } from '../../engine/ruleset';
import { t } from '../words';
import { MapPreview } from './MapPreview';

export function ScenarioCard({ setting, onChoose }: { setting: Setting; onChoose: () => void }): ReactElement {
  const { title, subtitle, sides } = setting.scenario;
  return (
    <button className="scenario" onClick={onChoose}>
      <MapPreview setting={setting} />
      <strong>{title}</strong>
      <span>{subtitle}</span>
      <small>{t('versus', { one: sides[0]!.name, other: sides[1]!.name })}</small>
    </button>
  );
}
