import { useEffect, useState, type ReactElement } from 'react';
import type { Ruleset, Setting } from '../../engine/rules/ruleset';
import { checkScenario } from '../../formats/scenario-file';
import { loadRuleset, RULESET_IDS } from '../../games';
import { address } from '../address';
import { notifyOfFailure } from '../common/Notices';
import { usePageTitle } from '../common/page-title';
import { FarMatches } from '../online/FarMatches';
import { t } from '../words';
import { CampaignShelf, PackShelves } from '../on-demand';
import { BackupDue } from './Backup';
import { GameShelf } from './GameShelf';
import { MapPreview } from './MapPreview';
import { NewMatch } from './NewMatch';
import { OwnFiles } from './OwnFiles';
import { SavedMatches } from './SavedMatches';
import { useWins } from './Won';
import shelves from './Shelf.module.css';
import styles from './Home.module.css';

interface LibraryProps {
  /** The battle that the first button starts. */
  first: { id: string; setting: Setting };
}

function Library({ first }: LibraryProps): ReactElement {
  const [rulesets, setRulesets] = useState<Ruleset[]>([first.setting.ruleset]);
  const [chosen, choose] = useState<{ setting: Setting; warnings?: string[] }>();
  const [additions, setAdditions] = useState(0);
  usePageTitle();
  useWins(additions);
  useEffect(() => {
    // One game that will not load keeps no other off the shelf.
    const loading = RULESET_IDS.map((id) => loadRuleset(id).catch(notifyOfFailure));
    void Promise.all(loading).then((games) => setRulesets(games.filter((game) => game !== undefined)));
  }, []);

  return (
    <main className={shelves.library}>
      <FarMatches key={`far ${additions}`} />
      <header className={styles.hero}>
        <MapPreview setting={first.setting} />
        <div>
          <h1>Hexfield</h1>
          <p>{t('library.motto')}</p>
          <a className="button main" href={address('play', first.id, { players: 'person,easy' })}>
            {t('library.first')}
          </a>
          <small>{t('library.firstAbout', { title: first.setting.scenario.title })}</small>
          <a className="button" href={address('quick')}>
            {t('library.quick')}
          </a>
        </div>
      </header>
      <BackupDue />
      <SavedMatches key={`matches ${additions}`} />
      <PackShelves onChoose={(setting) => choose({ setting })} />
      <CampaignShelf />
      {rulesets.map((ruleset) => (
        <GameShelf key={ruleset.id} ruleset={ruleset} onChoose={(setting) => choose({ setting })} />
      ))}
      <OwnFiles
        onAdded={() => setAdditions((count) => count + 1)}
        onChoose={(setting, warnings) => choose({ setting, warnings })}
      />
      <footer className="faint">
        {t('credits.icons')} <a href="https://game-icons.net">game-icons.net</a> (
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>). {t('credits.rest')}
      </footer>
      {chosen && <NewMatch {...chosen} onClose={() => choose(undefined)} />}
    </main>
  );
}

export async function openLibrary(): Promise<ReactElement> {
  const ruleset = (await loadRuleset(RULESET_IDS[0]!))!;
  const [id, file] = Object.entries(ruleset.scenarios)[0]!;
  return <Library first={{ id, setting: checkScenario(ruleset, file).setting }} />;
}
