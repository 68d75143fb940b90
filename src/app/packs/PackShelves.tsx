import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Scenario, Setting } from '../../engine';
import { checkScenario } from '../../formats/scenario-file';
import { loadRuleset } from '../../games';
import { writePack } from '../../publish/pack';
import { CampaignCard, cardOf, type Card } from '../campaign/CampaignCard';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { download } from '../common/download';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import { Tool } from '../common/Tool';
import { ScenarioCard } from '../home/ScenarioCard';
import type { Shelved } from '../storage/database';
import { campaignId, packs } from '../storage/packs';
import { t } from './words';
import campaigns from '../campaign/CampaignShelf.module.css';
import shelves from '../home/Shelf.module.css';
import styles from './Packs.module.css';

interface Laid extends Shelved {
  /** Each battle, or why it cannot be played. */
  battles: (Setting | string)[];
  cards: Card[];
}

async function settingOf(scenario: Scenario): Promise<Setting | string> {
  try {
    const ruleset = await loadRuleset(scenario.ruleset);
    if (!ruleset) throw new Error(t('pack.noGame', { name: scenario.ruleset }));
    return checkScenario(ruleset, scenario).setting;
  } catch (error) {
    return t('pack.unplayable', { title: scenario.title, cause: causeOf(error) });
  }
}

async function laidOut(shelved: Shelved): Promise<Laid> {
  const { scenarios, campaigns: linked } = shelved.pack;
  const cards = await Promise.all(linked.map((campaign, index) => cardOf(campaignId(shelved, index), campaign)));
  return { ...shelved, battles: await Promise.all(scenarios.map(settingOf)), cards };
}

export interface ShelfProps {
  onChoose: (setting: Setting) => void;
}

function Shelf({ id, pack, battles, cards, fresh, onChoose }: Laid & ShelfProps & { fresh: boolean }): ReactElement {
  const [doomed, setDoomed] = useState(false);
  const shelf = useRef<HTMLElement>(null);
  const { title, author, edition, licence, about } = pack;
  useEffect(() => {
    if (fresh) shelf.current!.scrollIntoView({ block: 'start' });
  }, [fresh]);
  return (
    <section ref={shelf} className={`${shelves.shelf} ${styles.pack}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p>{t('pack.by', { author, edition, licence })}</p>
        <div className="row">
          <Tool
            glyph="save"
            label={t('pack.save')}
            onClick={() => download(writePack(pack), `${title} ${edition}`, 'pack.json')}
          />
          <Tool glyph="bin" label={t('pack.remove')} onClick={() => setDoomed(true)} />
        </div>
      </header>
      {about && <p className="briefing">{about}</p>}
      {battles.length > 0 && (
        <div className={shelves.scenarios}>
          {battles.map((battle, index) =>
            typeof battle === 'string' ? (
              <pre key={index}>{battle}</pre>
            ) : (
              <ScenarioCard key={index} setting={battle} onChoose={() => onChoose(battle)} />
            ),
          )}
        </div>
      )}
      {cards.length > 0 && (
        <div className={campaigns.cards}>
          {cards.map((card) => (
            <div key={card.id}>
              <CampaignCard {...card} />
            </div>
          ))}
        </div>
      )}
      {doomed && (
        <ConfirmDelete
          title={title}
          onClose={() => setDoomed(false)}
          onDelete={() => void packs.delete(id).catch(notifyOfFailure)}
        >
          <p>{t('pack.removal', { title })}</p>
        </ConfirmDelete>
      )}
    </section>
  );
}

/** A shelf for each pack. One that has just come is scrolled to. */
export function PackShelves({ onChoose }: ShelfProps): ReactElement {
  const [laid, setLaid] = useState<Laid[]>([]);
  const [since] = useState(Date.now);
  useEffect(() => {
    let shown = '';
    const show = async (): Promise<void> => {
      const all = await packs.list();
      // Other tabs tell of every move that they save.
      const stamp = all.map(({ id, savedAt }) => `${id} ${savedAt}`).join();
      if (stamp === shown) return;
      shown = stamp;
      setLaid(await Promise.all(all.map(laidOut)));
    };
    const refresh = (): void => void show().catch(notifyOfFailure);
    refresh();
    return packs.follow(refresh);
  }, []);
  return (
    <>
      {laid.map((each) => (
        <Shelf key={`${each.id} ${each.savedAt}`} {...each} fresh={each.savedAt > since} onChoose={onChoose} />
      ))}
    </>
  );
}
