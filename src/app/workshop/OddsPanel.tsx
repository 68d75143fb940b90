import { useMemo, useState, type ReactElement } from 'react';
import { engineMessages } from '../../engine/text/messages';
import { percent } from '../../engine/text/percent';
import { FieldPickers } from '../calculator/FieldPickers';
import {
  emptyField,
  fieldsKept,
  foesOf,
  FURTHEST,
  type Fields,
  type MatchUp,
  type Terms,
} from '../calculator/match-up';
import { Picker } from '../common/Picker';
import { rulesetAt } from '../common/ruleset-at';
import { askOdds } from '../table/use-odds';
import { useAnswer } from '../workers/use-answer';
import { t } from './words';
import { useWorkshop } from './store';
import { underStandardRules } from './draft/overrides';
import { modelOf } from './draft/view';
import { wordsOf } from '../../formats/field-names';
import { outlookOf, stageMatchUp, type Chances, type Outlook } from './odds';
import styles from './OddsPanel.module.css';
import shared from './shared.module.css';

const ROLES = ['attacker', 'defender'] as const;
const MEASURES = ['loss', 'hurt', 'destroyed', 'displaced'] as const;

/** The question is text, so that an equal one is not asked again. */
async function outlooksFor(question: string): Promise<Outlook[]> {
  const [game, compared, matchUp] = JSON.parse(question) as [string, Terms[], MatchUp];
  const ruleset = await rulesetAt(game);
  return Promise.all(
    compared.map(async (terms) => {
      const staged = stageMatchUp(ruleset, terms, matchUp);
      return 'refused' in staged ? staged : outlookOf(staged.forecast, await askOdds(staged.forecast));
    }),
  );
}

function Comparison({ outlooks, stale }: { outlooks: Outlook[]; stale: boolean }): ReactElement {
  const refusals = new Set(outlooks.flatMap((outlook) => ('refused' in outlook ? outlook.refused : [])));
  const line = (role: number, measure: keyof Chances): ReactElement => {
    const [before, after] = outlooks.map((outlook) =>
      'chances' in outlook ? outlook.chances[role]![measure] : undefined,
    );
    const shown = (value: number | undefined): string =>
      value === undefined ? '–' : measure === 'loss' ? value.toFixed(2) : percent(value);
    const moved = shown(before) !== shown(after);
    return (
      <tr key={measure} data-changed={moved || undefined}>
        <th scope="row">{t(`compare.${measure}`)}</th>
        <td>{shown(before)}</td>
        <td>
          {moved && <span aria-hidden>{(after ?? 0) > (before ?? 0) ? '▲' : '▼'}</span>}
          {shown(after)}
        </td>
      </tr>
    );
  };
  return (
    <div aria-busy={stale}>
      {outlooks.some((outlook) => 'chances' in outlook) &&
        [1, 0].map((role) => (
          <table key={role} className={styles.comparison} aria-label={t(`calculator.${ROLES[role]!}`)}>
            <thead>
              <tr>
                <th>{t(`calculator.${ROLES[role]!}`)}</th>
                <th>{t('compare.standard')}</th>
                <th>{t('compare.yours')}</th>
              </tr>
            </thead>
            <tbody>{MEASURES.map((measure) => line(role, measure))}</tbody>
          </table>
        ))}
      {[...refusals].map((refusal) => (
        <p key={refusal} className="estimate">
          {refusal}
        </p>
      ))}
      {outlooks.some((outlook) => 'estimated' in outlook && outlook.estimated) && (
        <p className="faint">{t('compare.estimated')}</p>
      )}
    </div>
  );
}

function MatchUpOdds({ edited }: { edited: string | undefined }): ReactElement {
  const { ruleset, draft, view } = useWorkshop();
  const { pieces, terrain: terrains } = ruleset.vocabulary(view.setting.rules);
  const types = pieces.filter((type) => view.look.pieces[type]?.shape === 'block');
  const [chosen, choose] = useState<{ attacker?: string; defender?: string; terrain?: string; distance?: string }>({});
  const [followed, follow] = useState<{ edited?: string; attacker?: string; terrain?: string }>({});
  const field = useMemo(() => emptyField(ruleset, draft), [ruleset, draft]);
  const [fields, setFields] = useState<Fields[]>([{}, {}]);
  // Until the designer chooses, the match-up is about the row being edited.
  if (edited !== followed.edited) {
    follow({
      ...followed,
      edited,
      [types.includes(edited!) ? 'attacker' : terrains.includes(edited!) ? 'terrain' : 'edited']: edited,
    });
  }
  const fielded = [...draft.pieces, ...modelOf(ruleset).pieces]
    .map(({ type }) => type)
    .filter((type) => types.includes(type));
  const among = (names: string[], ...wishes: (string | undefined)[]): string =>
    wishes.find((it) => names.includes(it!)) ?? names[0]!;
  const distances = Array.from({ length: FURTHEST }, (_, index) => String(index + 1));
  const attacker = among(types, chosen.attacker, followed.attacker, fielded[1]);
  const foes = foesOf(view.look, attacker).filter((type) => types.includes(type));
  const picks = {
    attacker,
    defender: among(foes, chosen.defender, fielded[1]),
    terrain: among(terrains, chosen.terrain, followed.terrain, ruleset.openGround),
    distance: among(distances, chosen.distance),
  };
  const fighters = ROLES.map((role, side) => ({
    type: picks[role],
    fields: fieldsKept(field, { type: picks[role], fields: fields[side] }),
    strength: 1,
    leader: '',
    terrain: role === 'defender' ? picks.terrain : ruleset.openGround,
  }));
  const terms = [underStandardRules(ruleset, draft), draft].map(({ rules, options, typeNames }) => ({
    rules,
    options,
    typeNames,
  }));
  const asked = JSON.stringify([ruleset.id, terms, { fighters, distance: Number(picks.distance), evade: false }]);
  const { question, answer, failure } = useAnswer(asked, outlooksFor) ?? {};
  const outlooks = failure ? [{ refused: failure }] : answer;

  const menu = (key: keyof typeof picks, label: string, names: string[], kind?: string): ReactElement => (
    <Picker
      label={label}
      value={picks[key]}
      options={names.map((name) => [name, kind ? wordsOf(ruleset, draft)(`${kind}.${name}`) : name])}
      onChange={(name) => choose({ ...chosen, [key]: name })}
    />
  );
  return (
    <>
      <div className={shared.pair}>
        {menu('attacker', t('calculator.attacker'), types, 'piece')}
        {menu('defender', t('calculator.defender'), foes, 'piece')}
        {fighters.map((fighter, side) => (
          <div key={side} role="group" aria-label={t(`calculator.${ROLES[side]!}`)}>
            <FieldPickers
              field={field}
              fighter={fighter}
              onChange={(changed) => setFields(fields.with(side, changed))}
            />
          </div>
        ))}
        {menu('distance', t('calculator.distance'), distances)}
        {menu('terrain', t('compare.terrain'), terrains, 'terrain')}
      </div>
      {outlooks ? (
        <Comparison outlooks={outlooks} stale={question !== asked} />
      ) : (
        <p className="faint">{t('compare.working')}</p>
      )}
    </>
  );
}

/** One match-up's odds under the standard rules and under the draft's. */
export function OddsPanel({ edited }: { edited: string | undefined }): ReactElement {
  const { ruleset } = useWorkshop();
  return (
    <section className={styles.odds} aria-label={t('compare')}>
      <h2>{t('compare')}</h2>
      {ruleset.stage ? <MatchUpOdds edited={edited} /> : <p className="faint">{engineMessages['odds.unstaged']}</p>}
    </section>
  );
}
