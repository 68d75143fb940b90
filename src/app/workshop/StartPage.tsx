import { useMemo, type ReactElement } from 'react';
import type { Ruleset, Scenario } from '../../engine';
import { settingOf } from '../../engine/scenario/setting';
import { address } from '../address';
import { CampaignShelf } from '../on-demand';
import { PageBar } from '../common/PageBar';
import { MapPreview } from '../home/MapPreview';
import { BackupDue } from '../home/Backup';
import { OwnFiles } from '../home/OwnFiles';
import { t } from './words';
import { modelOf } from './draft/view';
import { wordsOf } from '../../formats/field-names';
import shelves from '../home/Shelf.module.css';
import styles from './StartPage.module.css';

function Starts({ ruleset }: { ruleset: Ruleset }): ReactElement {
  const setting = useMemo(() => settingOf(ruleset, modelOf(ruleset)), [ruleset]);
  const name = wordsOf(ruleset)('ruleset');
  return (
    <section className={styles.start} aria-label={name}>
      <MapPreview setting={setting} />
      <h2>{name}</h2>
      <a className="button main" href={address('workshop', '', { blank: ruleset.id })}>
        {t('workshop.blank')}
      </a>
      {ruleset.presets && <p className="faint">{t('workshop.orPreset')}</p>}
      {Object.keys(ruleset.presets ?? {}).map((preset) => (
        <a key={preset} href={address('workshop', '', { blank: ruleset.id, preset })}>
          {wordsOf(ruleset)(`preset.${preset}`)}
        </a>
      ))}
      <p className="faint">{t('workshop.orFrom')}</p>
      {Object.entries(ruleset.scenarios).map(([id, file]) => (
        <a key={id} href={address('workshop', id)}>
          {(file as Scenario).title}
        </a>
      ))}
    </section>
  );
}

/** Where a design begins. */
export function StartPage({ rulesets }: { rulesets: Ruleset[] }): ReactElement {
  return (
    <>
      <PageBar title={t('workshop')} />
      <main className={shelves.library}>
        <section className={shelves.shelf}>
          <header>
            <h2>{t('workshop.new')}</h2>
            <p>{t('workshop.about')}</p>
          </header>
          <div className={styles.starts}>
            {rulesets.map((ruleset) => (
              <Starts key={ruleset.id} ruleset={ruleset} />
            ))}
          </div>
        </section>
        <CampaignShelf editing={rulesets} />
        <BackupDue />
        <OwnFiles />
      </main>
    </>
  );
}
