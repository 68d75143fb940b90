import { useState, type ReactElement } from 'react';
import type { Plan } from '../../campaign/campaign';
import { hasSecrets } from '../../engine';
import { notifyOfFailure } from '../common/Notices';
import { Segments } from '../common/Segments';
import { PlayerFields } from '../computer/PlayerFields';
import type { Colours } from './colours';
import { beginCampaign, type Seats } from './runs';
import { t } from './words';
import wordStyles from '../table/Words.module.css';
import styles from './CampaignScreen.module.css';

/** Who plays each side, and the way in. */
export function Commanders({ plan, colours }: { plan: Plan; colours: Colours }): ReactElement {
  const { campaign, ruleset, fields } = plan;
  const canHide = fields.some(({ setting }) => hasSecrets(setting.scenario) || ruleset.look(setting).hands.length > 0);
  const [players, setPlayers] = useState(['', '']);
  const [computers, setComputers] = useState<Seats['computers']>([null, 'easy']);
  const [hands, setHands] = useState<Seats['hands']>(canHide ? 'hidden' : 'open');
  const begin = (): Promise<void> =>
    beginCampaign(campaign, { players: players.map((name) => name.trim()), computers, hands });
  const handsOptions = (['hidden', 'open'] as const).map((each) => [each, t(`hands.${each}`)] as const);
  return (
    <section className={styles.sheet} aria-label={t('campaign.seats')}>
      <div>
        <h2>{t('campaign.seats')}</h2>
        {campaign.sides.map(({ name }, side) => (
          <div key={side} className={styles.commander}>
            <span className={wordStyles.sideTag} style={colours(side)}>
              {name}
            </span>
            <PlayerFields
              side={name}
              level={computers[side] ?? null}
              name={players[side]!}
              onLevel={(level) => setComputers(computers.with(side, level))}
              onName={(typed) => setPlayers(players.with(side, typed))}
            />
          </div>
        ))}
        {canHide && !computers.some(Boolean) && (
          <Segments label={t('hands')} value={hands} options={handsOptions} onChange={setHands} />
        )}
        <button className="main" onClick={() => void begin().catch(notifyOfFailure)}>
          {t('campaign.begin')}
        </button>
      </div>
    </section>
  );
}
