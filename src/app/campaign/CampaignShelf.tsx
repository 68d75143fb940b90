import { useEffect, useState, type ReactElement } from 'react';
import type { Campaign } from '../../campaign/campaign';
import { courseOf } from '../../campaign/course';
import type { Ruleset } from '../../engine';
import { translator } from '../../engine/text/wording';
import { CAMPAIGNS } from '../../games/campaigns';
import { address } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { dismiss, notify, notifyOfFailure } from '../common/Notices';
import { Tool, ToolLink } from '../common/Tool';
import { campaignsReady, ownCampaigns, runs } from '../storage/campaigns';
import type { OwnCampaign, Run } from '../storage/database';
import { whenOf } from '../storage/when';
import { settle } from './runs';
import { t } from './words';
import { CampaignCard, cardOf, type Card } from './CampaignCard';
import saved from '../home/SavedMatches.module.css';
import shelves from '../home/Shelf.module.css';
import styles from './CampaignShelf.module.css';

const FIRST_SHOWN = 3;

type Listed = Card & { own?: OwnCampaign };

async function allCards(): Promise<Listed[]> {
  await campaignsReady;
  const owned = await ownCampaigns.list();
  const shipped = [...CAMPAIGNS].map(async ([id, load]) => cardOf(id, (await load()) as Campaign));
  return Promise.all([...shipped, ...owned.map(async (own) => ({ ...(await cardOf(own.id, own.campaign)), own }))]);
}

/** A battle may have ended with its result unseen. A campaign that cannot be read says why when it is opened. */
async function allRuns(): Promise<Run[]> {
  return Promise.all((await runs.list()).map((run) => settle(run).catch(() => run)));
}

function standingOf({ progress: { campaign, fought }, savedAt }: Run): string {
  const { end, tally } = courseOf(campaign, fought);
  const name = end && campaign.sides[end.victor]?.name;
  const stage = end
    ? t(name ? 'result.wins' : 'result.draw', { name: name ?? '' })
    : t('campaign.battle', { number: fought.length + 1 });
  const figures = campaign.sides.map((side, index) => `${side.name} ${tally[index]}`).join(', ');
  return [campaign.subtitle, stage, figures, whenOf(savedAt)].filter(Boolean).join(' · ');
}

function marksOf({ id, restored }: Run | OwnCampaign): string {
  const unsaved = runs.isUnsaved(id) || ownCampaigns.isUnsaved(id);
  return [unsaved && t('storage.unsaved'), restored && t('saved.restored')].filter(Boolean).join(' · ');
}

function titleOf(item: Run | OwnCampaign): string {
  return ('progress' in item ? item.progress : item).campaign.title;
}

async function remove(item: Run | OwnCampaign): Promise<void> {
  await ('progress' in item ? runs : ownCampaigns).delete(item.id);
  const topic = `deleted ${item.id}`;
  const run = (): void => {
    dismiss(topic);
    void ('progress' in item ? runs.put(item) : ownCampaigns.put(item));
  };
  notify({ topic, text: t('campaign.deleted', { title: titleOf(item) }), actions: [{ label: t('editor.undo'), run }] });
}

/** The campaigns to play and those under way; or, given the games that it is `editing`, those to edit. */
export function CampaignShelf({ editing }: { editing?: readonly Ruleset[] }): ReactElement {
  const [cards, setCards] = useState<Listed[]>([]);
  const [begun, setBegun] = useState<Run[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Run | OwnCampaign>();
  useEffect(() => {
    const showCards = (): void => void allCards().then(setCards, notifyOfFailure);
    const showRuns = (): void => void (editing ?? allRuns().then(setBegun, notifyOfFailure));
    showCards();
    showRuns();
    const stops = [ownCampaigns.follow(showCards), runs.follow(showRuns)];
    return () => stops.forEach((stop) => stop());
  }, [editing]);

  return (
    <section className={`${shelves.shelf} ${styles.shelf}`} aria-label={t('campaigns')}>
      <header>
        <h2>{t('campaigns')}</h2>
        <p>{t('campaigns.about')}</p>
        <nav>
          {editing?.map(({ id, messages }) => (
            <a key={id} href={address('campaign-workshop', '', { blank: id })}>
              {t('campaigns.new', { game: translator(messages)('ruleset') })}
            </a>
          )) ?? <a href={address('workshop')}>{t('campaigns.design')}</a>}
        </nav>
      </header>
      <ul className={saved.saved}>
        {(all ? begun : begun.slice(0, FIRST_SHOWN)).map((run) => (
          <li key={run.id} className="row">
            <div>
              <strong>{titleOf(run)}</strong>
              <small className="faint">{standingOf(run)}</small>
              <small className={saved.marks}>{marksOf(run)}</small>
            </div>
            <a className="button" href={address('campaign', run.id)}>
              {t(courseOf(run.progress.campaign, run.progress.fought).end ? 'campaign.chronicle' : 'campaign.continue')}
            </a>
            <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(run)} />
          </li>
        ))}
      </ul>
      {!all && begun.length > FIRST_SHOWN && (
        <button className="quiet" onClick={() => setAll(true)}>
          {t('campaigns.all', { count: begun.length })}
        </button>
      )}
      <div className={styles.cards}>
        {cards.map(({ own, ...card }) => (
          <div key={card.id}>
            <CampaignCard
              {...card}
              editing={Boolean(editing)}
              note={own && (marksOf(own) || t('files.changed', { when: whenOf(own.savedAt) }))}
            />
            {own && (
              <div className={styles.tools}>
                <ToolLink glyph="edit" label={t('workshop.edit')} href={address('campaign-workshop', own.id)} />
                <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(own)} />
              </div>
            )}
          </div>
        ))}
      </div>
      {doomed && (
        <ConfirmDelete
          title={titleOf(doomed)}
          onDelete={() => {
            setDoomed(undefined);
            remove(doomed).catch(notifyOfFailure);
          }}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t('progress' in doomed ? 'campaign.deleteRun' : 'campaign.delete', { title: titleOf(doomed) })}</p>
        </ConfirmDelete>
      )}
    </section>
  );
}
