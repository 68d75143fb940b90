import { useEffect, useMemo, useState, type ReactElement } from 'react';
import * as z from 'zod';
import { text, type Scenario } from '../../engine';
import { attempt } from '../../engine/state/attempt';
import { address, rewriteAddress, type Address } from '../address';
import { Check } from '../common/Check';
import { Picker } from '../common/Picker';
import { PageBar } from '../common/PageBar';
import { Refused } from '../common/refused';
import { rulesetAt } from '../common/ruleset-at';
import { CombatChances } from '../table/CombatChances';
import { Facts, Portrait } from '../table/Details';
import { Reasons } from '../table/Reasons';
import { inColourOf, TableContext, tableOf, useTable, type Table } from '../table/table';
import { Words } from '../table/Words';
import { t } from './words';
import { Circumstances } from './Circumstances';
import { FieldPickers } from './FieldPickers';
import {
  emptyField,
  foesOf,
  FURTHEST,
  groundFor,
  reckon,
  suited,
  type Fighter,
  type MatchUp,
  type Reckoning,
} from './match-up';
import { unplacedTable } from './unplaced';
import styles from './Calculator.module.css';

function typesOf({ look }: Table, leaders: boolean): string[] {
  return Object.keys(look.pieces).filter((type) => look.pieces[type]!.shape === (leaders ? 'disc' : 'block'));
}

function countTo(most: number): [number, string][] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}

const TURNS = ['none', 'right', 'rightAbout', 'about', 'leftAbout', 'left'] as const;

interface FighterFormProps {
  side: number;
  fighter: Fighter;
  types: string[];
  reckoning: Reckoning;
  onChange: (fighter: Fighter) => void;
}

function FighterForm({ side, fighter, types, reckoning, onChange }: FighterFormProps): ReactElement {
  const table = useTable();
  const { look, say, setting } = table;
  const { fullStrength, shape } = look.pieces[fighter.type]!;
  const alone = shape === 'disc';
  const ground = useMemo(() => groundFor(setting, fighter), [setting, fighter]);
  const named = (kind: string, names: string[]): [string, string][] =>
    names.map((it) => [it, say(text(`${kind}.${it}`))]);
  return (
    <fieldset
      className={styles.fighter}
      style={inColourOf(table, side)}
      aria-label={t(side ? 'calculator.defender' : 'calculator.attacker')}
    >
      <header>
        <Portrait look={look} type={fighter.type} />
        <h2>{t(side ? 'calculator.defender' : 'calculator.attacker')}</h2>
      </header>
      <Picker
        label={t('calculator.unit')}
        value={fighter.type}
        options={named('piece', types)}
        onChange={(type) => onChange({ ...fighter, type, strength: look.pieces[type]!.fullStrength })}
      />
      {fullStrength > 1 && (
        <Picker
          label={t('chart.strength')}
          value={fighter.strength}
          options={countTo(fullStrength)}
          onChange={(strength) => onChange({ ...fighter, strength })}
        />
      )}
      <FieldPickers field={setting} fighter={fighter} onChange={(fields) => onChange({ ...fighter, fields })} />
      <Picker
        label={t('calculator.terrain')}
        value={fighter.terrain}
        options={named('terrain', ground)}
        onChange={(terrain) => onChange({ ...fighter, terrain })}
      />
      {reckoning.board.pieces[side]!.facing !== null && !alone && (
        <Picker
          label={t('calculator.facing')}
          value={fighter.turned ?? 0}
          options={TURNS.map((name, sixths) => [sixths, t(`calculator.turned.${name}`)])}
          onChange={(turned) => onChange({ ...fighter, turned })}
        />
      )}
      {typesOf(table, true).length > 0 && !alone && (
        <Picker
          label={t('calculator.leader')}
          value={fighter.leader}
          options={[['', t('calculator.none')], ...named('piece', typesOf(table, true))]}
          onChange={(leader) => onChange({ ...fighter, leader })}
        />
      )}
      {!alone && (
        <Check checked={fighter.flanked ?? false} onChange={() => onChange({ ...fighter, flanked: !fighter.flanked })}>
          {t('calculator.flanked')}
        </Check>
      )}
      <Facts
        facts={setting.ruleset.pieceFacts(reckoning.setting, reckoning.board.pieces[side]!)}
        about={say(text(`piece.${fighter.type}`))}
      />
    </fieldset>
  );
}

function Outcome({ reckoning }: { reckoning: Reckoning }): ReactElement {
  const { attack } = reckoning;
  const table = useMemo(() => unplacedTable(reckoning), [reckoning]);
  return (
    <TableContext value={table}>
      {'refused' in attack ? (
        <p className="estimate">
          <Words text={attack.refused} />
        </p>
      ) : (
        <>
          <CombatChances forecast={attack.forecast} whole />
          {attack.preview && <Reasons preview={attack.preview} />}
        </>
      )}
    </TableContext>
  );
}

/** The match-up that an address holds, if it is one of this game's. */
function matchUpIn(table: Table, written: string | null): MatchUp | undefined {
  const fighter = z.object({
    type: z.enum([...typesOf(table, false), ...typesOf(table, true)]),
    turned: z.int().min(0).max(5).optional(),
    strength: z.int().min(1),
    terrain: z.string(),
    leader: z.enum(['', ...typesOf(table, true)]),
    flanked: z.boolean().optional(),
    fields: z.record(z.string(), z.union([z.string(), z.boolean()])).optional(),
  });
  const schema = z.object({
    fighters: z.tuple([fighter.extend({ type: z.enum(typesOf(table, false)) }), fighter]),
    given: z.record(z.string(), z.union([z.string(), z.boolean()])).optional(),
    distance: z.int().min(1).max(FURTHEST),
    evade: z.boolean(),
    options: z.record(z.string(), z.boolean()).optional(),
  });
  return attempt(() => schema.parse(JSON.parse(written ?? '')));
}

function Calculator({ given }: { given: MatchUp | undefined }): ReactElement {
  const table = useTable();
  const { setting, look, say } = table;
  const [matchUp, setMatchUp] = useState<MatchUp>(() => {
    if (given) return suited(setting, given);
    const first = Object.values(setting.ruleset.scenarios)[0] as Scenario;
    const fighters = first.sides.map(({ id }) => {
      const units = typesOf(table, false);
      const own = first.pieces.filter((piece) => piece.side === id && units.includes(piece.type));
      const type = (own[1] ?? own[0])?.type ?? units[0]!;
      return { type, strength: look.pieces[type]!.fullStrength, terrain: setting.ruleset.openGround, leader: '' };
    });
    return { fighters, distance: 1, evade: false };
  });
  const { fighters, distance, evade } = matchUp;
  const result = useMemo(() => reckon(setting, matchUp), [setting, matchUp]);
  useEffect(
    () => rewriteAddress(address('calculator', setting.ruleset.id, { of: JSON.stringify(matchUp) })),
    [setting, matchUp],
  );

  return (
    <>
      <PageBar title={t('calculator.for', { game: say(text('ruleset')) })} />
      <main className={styles.calculator}>
        {fighters.map((fighter, side) => (
          <FighterForm
            key={side}
            side={side}
            fighter={fighter}
            types={side === 0 ? typesOf(table, false) : foesOf(look, fighters[0]!.type)}
            reckoning={result}
            onChange={(changed) => setMatchUp(suited(setting, { ...matchUp, fighters: fighters.with(side, changed) }))}
          />
        ))}
        <div className={styles.terms}>
          <Picker
            label={t('calculator.distance')}
            value={distance}
            options={countTo(FURTHEST)}
            onChange={(hexes) => setMatchUp({ ...matchUp, distance: hexes })}
          />
          <Circumstances
            given={matchUp.given ?? {}}
            onChange={(answers) => setMatchUp({ ...matchUp, given: answers })}
          />
          {(evade || ('knowsEvades' in result.attack && result.attack.knowsEvades)) && (
            <Check checked={evade} onChange={() => setMatchUp({ ...matchUp, evade: !evade })}>
              {t('calculator.evade')}
            </Check>
          )}
          <details>
            <summary>{t('newMatch.options')}</summary>
            {Object.entries({ ...setting.options, ...matchUp.options }).map(([option, on]) => (
              <Check
                key={option}
                checked={on}
                onChange={() => setMatchUp({ ...matchUp, options: { ...matchUp.options, [option]: !on } })}
              >
                {say(text(`option.${option}`))}
              </Check>
            ))}
          </details>
        </div>
        <section className={styles.outcome} aria-label={t('calculator.odds')} aria-live="polite">
          <h2>{t('calculator.odds')}</h2>
          <Outcome reckoning={result} />
        </section>
      </main>
    </>
  );
}

export async function openCalculator({ subject, query }: Address): Promise<ReactElement> {
  const ruleset = await rulesetAt(subject);
  const table = tableOf(emptyField(ruleset), {}, () => []);
  if (!ruleset.stage) throw new Refused(table.say(text('odds.unstaged')));
  return (
    <TableContext value={table}>
      <Calculator given={matchUpIn(table, query.get('of'))} />
    </TableContext>
  );
}
