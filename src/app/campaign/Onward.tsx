import { useEffect, useState, type ReactElement } from 'react';
import { courseOf } from '../../campaign/course';
import { isTwoLegs } from '../../campaign/two-legs';
import type { Scenario } from '../../engine';
import { checkScenario } from '../../formats/scenario-file';
import { address, readAddress } from '../address';
import { notifyOfFailure } from '../common/Notices';
import { seatingOf } from '../computer/seats';
import type { Venue } from '../play/venue';
import { beginMatch } from '../storage/begin';
import type { Run } from '../storage/database';
import { runOf } from './runs';
import { t } from './words';
import styles from './Onward.module.css';

function labelFor({ progress: { campaign, fought } }: Run): string {
  if (courseOf(campaign, fought).end) return t('onward.end');
  return t(isTwoLegs(campaign) ? 'onward.leg' : 'onward.campaign');
}

/** What a result leads to: its campaign, or else the game's next battle, with the same players. */
export function Onward({ venue }: { venue: Venue }): ReactElement | null {
  // Only a match at this device is at this address, and not a hosted one or a "what if".
  const [{ screen, subject }] = useState(() => readAddress(location.hash));
  const [found, setFound] = useState<{ run?: Run }>();
  useEffect(() => {
    if (screen === 'match') runOf(subject).then((run) => setFound({ run }), notifyOfFailure);
  }, [screen, subject]);
  if (!found) return null;
  if (found.run) {
    const { campaign, fought } = found.run.progress;
    const score = fought.find(({ match }) => match === subject)?.score;
    const figures = campaign.sides.map(({ name }, side) => `${name} ${score?.[side]}`).join(', ');
    return (
      <>
        {score && campaign.carry?.score && <p className="faint">{t('onward.counts', { figures })}</p>}
        <a className={`button main ${styles.onward}`} data-part="campaign" href={address('campaign', found.run.id)}>
          {labelFor(found.run)}
        </a>
      </>
    );
  }
  const { setting, computers, players, hands } = venue;
  const shipped = Object.values(setting.ruleset.scenarios) as Scenario[];
  const next = shipped[shipped.findIndex(({ title }) => title === setting.scenario.title) + 1];
  if (!next) return null;
  const begin = async (): Promise<void> =>
    beginMatch(checkScenario(setting.ruleset, next).setting, seatingOf(computers, players, hands));
  return (
    <button className={`main ${styles.onward}`} onClick={() => void begin().catch(notifyOfFailure)}>
      {t('onward.next', { title: next.title })}
    </button>
  );
}
