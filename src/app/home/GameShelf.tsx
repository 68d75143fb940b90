import { useMemo, type ReactElement } from 'react';
import type { Ruleset, Setting } from '../../engine/rules/ruleset';
import { translator } from '../../engine/text/wording';
import { checkScenario } from '../../formats/scenario-file';
import { address } from '../address';
import { exampleOf } from '../../games/kits';
import { hasQuickBattles } from '../../games/quick';
import { t } from '../words';
import { ScenarioCard } from './ScenarioCard';
import shelves from './Shelf.module.css';

/** One game: its scenarios, and the ways to study it. */
export function GameShelf(props: { ruleset: Ruleset; onChoose: (setting: Setting) => void }): ReactElement {
  const { ruleset, onChoose } = props;
  const words = useMemo(() => translator(ruleset.messages), [ruleset]);
  const settings = useMemo(
    () => Object.values(ruleset.scenarios).map((file) => checkScenario(ruleset, file).setting),
    [ruleset],
  );
  return (
    <section className={shelves.shelf} aria-label={words('ruleset')}>
      <header>
        <h2>{words('ruleset')}</h2>
        <p>{words('ruleset.about')}</p>
        <nav>
          {hasQuickBattles(ruleset.id) && <a href={address('quick', ruleset.id)}>{t('quick')}</a>}
          {exampleOf(ruleset.id) && <a href={address('example', ruleset.id)}>{t('library.example')}</a>}
          {ruleset.stage && <a href={address('calculator', ruleset.id)}>{t('calculator')}</a>}
          <a href={address('lab', Object.keys(ruleset.scenarios)[0])}>{t('lab')}</a>
          <a href={address('workshop', '', { blank: ruleset.id })}>{t('workshop.design')}</a>
          <a href={address('rules', ruleset.id)}>{t('ruleBook')}</a>
        </nav>
      </header>
      <div className={shelves.scenarios}>
        {settings.map((setting, index) => (
          <ScenarioCard key={index} setting={setting} onChoose={() => onChoose(setting)} />
        ))}
      </div>
    </section>
  );
}
