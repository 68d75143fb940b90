import type { ReactElement } from 'react';
import { MOST_BRANCHES, type Battle, type Campaign, type Field } from '../../../campaign/campaign';
import type { Ruleset, Scenario } from '../../../engine';
import { address, goTo } from '../../address';
import { notify, notifyOfFailure } from '../../common/Notices';
import { Picker } from '../../common/Picker';
import { Tool } from '../../common/Tool';
import { idOf } from '../../lab/link';
import type { OwnScenario } from '../../storage/database';
import { t } from '../words';
import { BranchEditor } from './BranchEditor';
import { addBranch, branchesTo, removeBattle, set, type Edit } from './edits';
import { TextEntry } from './TextEntry';
import styles from './CampaignEditor.module.css';

interface BattleEditorProps {
  ruleset: Ruleset;
  campaign: Campaign;
  scenarios: readonly OwnScenario[];
  titles: readonly string[];
  at: number;
  field: Field | undefined;
  edit: Edit;
}

export function BattleEditor({
  ruleset,
  campaign,
  scenarios,
  titles,
  at,
  field,
  edit,
}: BattleEditorProps): ReactElement {
  const { scenario, story, after = [] } = campaign.battles[at]!;
  const change = (update: (battle: Battle) => void, name?: string): void =>
    edit((draft) => update(draft.battles[at]!), name);
  const shipped = typeof scenario === 'string' && Object.hasOwn(ruleset.scenarios, scenario);
  // One of the player's own is copied in, so that the campaign's file holds all that it needs.
  const choices: [scenario: unknown, words: string][] = [
    ...(shipped ? [] : [[scenario, t('editor.inside', { title: titles[at]! })] as [unknown, string]]),
    ...Object.entries(ruleset.scenarios).map(([id, file]): [unknown, string] => [id, (file as Scenario).title]),
    ...scenarios.map((own): [unknown, string] => [own.scenario, t('editor.own', { title: own.scenario.title })]),
  ];
  const choose = (index: number): void =>
    change((battle) => {
      battle.scenario = choices[index]![0];
      delete battle.sides;
    });
  const move = (by: number): void => edit(({ battles }) => battles.splice(at + by, 0, ...battles.splice(at, 1)));
  const remove = (): void => {
    const count = branchesTo(campaign, at).length;
    edit((draft) => removeBattle(draft, at));
    if (count > 0) notify({ topic: 'branches', text: t('editor.cutOff', { count, title: titles[at]! }) });
  };
  const sides = field?.setting.scenario.sides ?? [];
  return (
    <section className={styles.card} aria-label={t('campaign.battle', { number: at + 1 })}>
      <header>
        <h2>
          {at + 1}. {titles[at]}
        </h2>
        <Tool glyph="back" label={t('editor.earlier')} disabled={at === 0} onClick={() => move(-1)} />
        <Tool glyph="forward" label={t('editor.later')} disabled={at === titles.length - 1} onClick={() => move(1)} />
        <Tool glyph="bin" label={t('editor.remove')} onClick={remove} />
      </header>
      <div className={styles.line}>
        <Picker
          label={t('editor.scenario')}
          value={choices.findIndex(([each]) => each === scenario)}
          options={choices.map(([, words], index) => [index, words])}
          onChange={choose}
        />
        {field && (
          <>
            <Picker
              label={t('editor.plays', { name: campaign.sides[0]!.name })}
              value={field.seats[0]!}
              options={sides.map(({ name }, side) => [side, name])}
              onChange={(side) => change((battle) => (battle.sides = [sides[side]!.id, sides[1 - side]!.id]))}
            />
            <Tool
              glyph="edit"
              label={t('editor.editScenario')}
              onClick={() => void idOf(field.setting).then((id) => goTo(address('workshop', id)), notifyOfFailure)}
            />
          </>
        )}
      </div>
      <TextEntry
        label={t('editor.before')}
        rows={3}
        value={story}
        onChange={(text) => change((it) => set(it, 'story', text), `before ${at}`)}
      />
      {after.map((_, index) => (
        <BranchEditor key={index} campaign={campaign} titles={titles} at={at} index={index} edit={edit} />
      ))}
      <div className="row">
        <button disabled={after.length >= MOST_BRANCHES} onClick={() => edit((draft) => addBranch(draft, at))}>
          {t('editor.addBranch')}
        </button>
        <small className="faint">{t(after.length > 0 ? 'editor.firstFits' : 'editor.noBranch')}</small>
      </div>
    </section>
  );
}
