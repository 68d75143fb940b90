import { produce } from 'immer';
import { useMemo, useState, type ReactElement } from 'react';
import { MOST_BATTLES, USUAL_RECOVERY, type Campaign } from '../../../campaign/campaign';
import { examineCampaign } from '../../../campaign/check';
import { writeCampaign } from '../../../campaign/file';
import type { Problem, Ruleset } from '../../../engine';
import { pathText } from '../../../formats/places';
import { address, goTo } from '../../address';
import { Check } from '../../common/Check';
import { download } from '../../common/download';
import { notifyOfFailure } from '../../common/Notices';
import { PageBar } from '../../common/PageBar';
import { Picker } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import type { OwnScenario } from '../../storage/database';
import { coloursOf } from '../colours';
import { Route } from '../Route';
import { t } from '../words';
import type { Autosave } from './autosave';
import { BattleEditor } from './BattleEditor';
import { newBattle, set, type Edit } from './edits';
import { TextEntry } from './TextEntry';
import styles from './CampaignEditor.module.css';

const RECOVERIES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
const MOST_LISTED = 12;

function Heading({ campaign, edit }: { campaign: Campaign; edit: Edit }): ReactElement {
  const { title, subtitle, story, sides, carry = {} } = campaign;
  const { recovery = USUAL_RECOVERY } = carry;
  return (
    <section className={styles.card} aria-label={t('campaign')}>
      <div className={styles.line}>
        <TextEntry
          label={t('editor.name')}
          value={title}
          onChange={(text) => edit((it) => (it.title = text), 'title')}
        />
        <TextEntry
          label={t('editor.subtitle')}
          value={subtitle}
          onChange={(text) => edit((it) => set(it, 'subtitle', text), 'subtitle')}
        />
      </div>
      <div className={styles.line}>
        {sides.map(({ name }, side) => (
          <TextEntry
            key={side}
            label={t('editor.side', { number: side + 1 })}
            value={name}
            onChange={(text) => edit((it) => (it.sides[side]!.name = text), `side ${side}`)}
          />
        ))}
      </div>
      <TextEntry
        label={t('editor.story')}
        rows={4}
        value={story}
        onChange={(text) => edit((it) => set(it, 'story', text), 'story')}
      />
      <fieldset>
        <legend className="faint">{t('editor.carry')}</legend>
        {(['score', 'leaders', 'losses'] as const).map((key) => (
          <Check
            key={key}
            checked={carry[key] ?? false}
            onChange={(on) => edit((it) => set((it.carry ??= {}), key, on))}
          >
            {t(`editor.${key}`)}
          </Check>
        ))}
      </fieldset>
      {carry.losses && (
        <Picker
          label={t('editor.recovery')}
          value={recovery}
          options={[...new Set([...RECOVERIES, recovery])].map((share) => [share, `${share}%`])}
          onChange={(share) => edit((it) => (it.carry!.recovery = share))}
        />
      )}
    </section>
  );
}

function placeOf({ path }: Problem): string {
  const [list, at, part, index] = path;
  if (list === 'sides') return t('editor.side', { number: Number(at) + 1 });
  if (list !== 'battles') return t('editor.name');
  if (at === undefined) return t('campaign');
  const within =
    part === 'after'
      ? index !== undefined && t('editor.branch', { number: Number(index) + 1 })
      : pathText(path.slice(2));
  return [t('campaign.battle', { number: Number(at) + 1 }), within].filter(Boolean).join(', ');
}

function Findings({ title, found }: { title: string; found: readonly Problem[] }): ReactElement | null {
  if (found.length === 0) return null;
  return (
    <section className={styles.findings} aria-label={title}>
      <h3>{title}</h3>
      {found.slice(0, MOST_LISTED).map((problem, index) => (
        <p key={index}>
          <strong>{placeOf(problem)}:</strong> {problem.message}
        </p>
      ))}
    </section>
  );
}

interface CampaignEditorProps {
  ruleset: Ruleset;
  opened: Campaign;
  /** The player's own, for this game. */
  scenarios: readonly OwnScenario[];
  autosave: Autosave;
}

export function CampaignEditor({ ruleset, opened, scenarios, autosave }: CampaignEditorProps): ReactElement {
  const [history, setHistory] = useState<{ campaign: Campaign; field?: string }[]>([{ campaign: opened }]);
  const { campaign } = history.at(-1)!;
  const { problems, warnings, fields } = useMemo(() => examineCampaign(ruleset, campaign), [ruleset, campaign]);
  const titles = campaign.battles.map(({ id }, at) => fields[at]?.setting.scenario.title ?? id);
  const show = (next: typeof history): void => {
    setHistory(next);
    autosave.keep(next.at(-1)!.campaign).catch(notifyOfFailure);
  };
  const edit: Edit = (change, field) => {
    const past = field && field === history.at(-1)!.field ? history.slice(0, -1) : history;
    show([...past, { campaign: produce(campaign, (draft) => void change(draft)), field }]);
  };
  const play = async (): Promise<void> => goTo(address('campaign', await autosave.keep(campaign)));

  return (
    <>
      <PageBar title={t('editor.title')} />
      <main className={styles.editor}>
        <div className={styles.tools}>
          <small className="faint">{t('editor.saved')}</small>
          <Tool
            glyph="undo"
            label={t('editor.undo')}
            disabled={history.length === 1}
            onClick={() => show(history.slice(0, -1))}
          />
          <button onClick={() => download(writeCampaign(campaign), campaign.title, 'json')}>
            {t('campaign.export')}
          </button>
          <button className="main" disabled={problems.length > 0} onClick={() => void play().catch(notifyOfFailure)}>
            {t('editor.play')}
          </button>
        </div>
        <div className={styles.cards}>
          <Heading campaign={campaign} edit={edit} />
          {campaign.battles.map(({ id }, at) => (
            <BattleEditor key={id} {...{ ruleset, campaign, scenarios, titles, at, edit }} field={fields[at]} />
          ))}
          <button
            disabled={titles.length >= MOST_BATTLES}
            onClick={() => edit(({ battles }) => battles.push(newBattle(ruleset, battles)))}
          >
            {t('editor.addBattle')}
          </button>
        </div>
        <aside>
          <Findings title={t('editor.problems')} found={problems} />
          <Findings title={t('editor.warnings')} found={warnings} />
          <Route campaign={campaign} fields={fields} colours={fields[0] && coloursOf(fields[0])} />
        </aside>
      </main>
    </>
  );
}
