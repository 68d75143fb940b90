import { useMemo, useState, type ReactElement } from 'react';
import type { Fact } from '../../engine/rules/ruleset';
import { same } from '../../engine/state/json';
import {
  barTo,
  budgetOf,
  costOf,
  countOf,
  isReadyMade,
  listFor,
  mayMeet,
  readyArmy,
  type Army,
} from '../../quick/army';
import { withoutTroop, withTroop } from '../../quick/deployment';
import type { Edge } from '../../quick/field';
import { Tool } from '../common/Tool';
import { Facts, Portrait } from '../table/Details';
import { TableContext, tableOf, useTable, type Table } from '../table/table';
import { Cards } from './Cards';
import { firstPieceOf, musterOf, typeOf, type Muster, type StepProps } from './muster';
import { t } from './words';
import styles from './ArmyStep.module.css';

/** A game tells of a piece only in a battle, so one of each troop on the list is put in one. */
function parade({ plan }: Muster, edge: Edge): { table: Table; facts: Fact[][] } {
  const { ready } = plan.armies[edge]!;
  const troops = listFor(plan.game.recipe, { ready });
  const armies = plan.armies.map((army, each) => ({ ready: army.ready, troops: each === edge ? troops : [] }));
  const muster = musterOf({ ...plan, size: 'large', armies });
  const { setting, board } = muster;
  const facts = troops.map((_, piece) =>
    setting.ruleset.pieceFacts(setting, board.pieces[firstPieceOf(muster, edge) + piece]!),
  );
  return { table: tableOf(setting, {}, () => board.pieces), facts };
}

/** Several troops have this figure, and it is the same for all that do. */
function isShared({ label, value }: Fact, troops: readonly Fact[][]): boolean {
  const alike = troops.flat().filter((other) => same(other.label, label));
  return alike.length > 1 && alike.every((other) => same(other.value, value));
}

interface TroopProps extends Omit<StepProps, 'onChange'> {
  id: string;
  facts: readonly Fact[];
  /** Those of its facts that help to choose it. */
  telling: readonly Fact[];
  onChange: (army: Army) => void;
}

function TroopRow({ muster, edge, id, facts, telling, onChange }: TroopProps): ReactElement {
  const { say } = useTable();
  const [open, setOpen] = useState(false);
  const { plan, field, look, words } = muster;
  const [{ recipe }, army, name] = [plan.game, plan.armies[edge]!, words(`troop.${id}`)];
  const [count, bar] = [countOf(army.troops, id), barTo(recipe, plan.size, army, id)];
  const figures = telling.flatMap(({ label, value }) => (label ? [`${say(label)}:\u00a0${say(value)}`] : []));
  return (
    <li className={styles.troop} data-bought={count > 0 || undefined}>
      <button className={styles.about} aria-expanded={open} onClick={() => setOpen(!open)}>
        <Portrait look={look} type={typeOf(muster, id)} side={muster.sides[edge]!} />
        <span>
          <b>{name}</b> <em>{words('price', { count: recipe.troops[id]!.cost })}</em>
          {bar === 'most' && <i> · {t('quick.bar.most')}</i>}
          <small>{figures.join('\u00a0· ')}</small>
        </span>
      </button>
      <Tool
        glyph="minus"
        label={t('quick.fewer', { name })}
        disabled={count === 0}
        onClick={() => onChange(withoutTroop(army, id))}
      />
      <output aria-label={name}>{count}</output>
      <Tool
        glyph="plus"
        label={t('quick.more', { name })}
        disabled={bar !== undefined}
        onClick={() => onChange(withTroop(recipe, field, army, id))}
      />
      {open && <Facts facts={facts} about={words(`piece.${typeOf(muster, id)}`)} />}
    </li>
  );
}

/** One side's army: ready made, or bought from the list. */
export function ArmyStep({ muster, edge, onChange }: StepProps): ReactElement {
  const { plan, words } = muster;
  const { size, armies } = plan;
  const [{ recipe }, army] = [plan.game, armies[edge]!];
  const { table, facts } = useMemo(() => parade(muster, edge), [muster, edge]);
  const change = (next: Army): void => onChange({ ...plan, armies: armies.with(edge, next) });
  const [spent, budget] = [costOf(recipe, army.troops), budgetOf(recipe, size, army)];
  const count = army.troops.length;
  const ready = Object.keys(recipe.armies).map((id) => {
    const disabled = !mayMeet(recipe, id, armies[1 - edge]!.ready);
    const face = (
      <>
        <b>{words(`army.${id}`)}</b>
        <small>{disabled ? t('quick.ready.taken') : words(`army.${id}.about`)}</small>
      </>
    );
    return { id, disabled, face };
  });
  return (
    <TableContext value={table}>
      <Cards
        label={t('quick.ready')}
        look="notes"
        value={isReadyMade(recipe, size, army) ? army.ready : undefined}
        options={ready}
        onChange={(id) => change(readyArmy(recipe, size, id))}
      />
      {recipe.purses && <p className="faint">{words('purses')}</p>}
      <div className={styles.purse}>
        <p role="status">
          <b>{t('quick.spent', { spent, budget: words('price', { count: budget }) })}</b>{' '}
          <span className="faint">
            {t(count < recipe.sizes[size].mostPieces ? 'quick.pieces' : 'quick.full', { count })}
          </span>
        </p>
        <button className="quiet" disabled={count === 0} onClick={() => change({ ready: army.ready, troops: [] })}>
          {t('quick.clear')}
        </button>
        <div style={{ backgroundSize: `${(100 * spent) / budget}%` }} />
      </div>
      <ul aria-label={t('quick.buy')}>
        {listFor(recipe, army).map((id, index) => (
          <TroopRow
            key={id}
            muster={muster}
            edge={edge}
            id={id}
            facts={facts[index]!}
            telling={facts[index]!.filter((fact) => !isShared(fact, facts))}
            onChange={change}
          />
        ))}
      </ul>
    </TableContext>
  );
}
