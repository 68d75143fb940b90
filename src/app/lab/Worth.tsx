import { useEffect, useState, type ReactElement } from 'react';
import { SIDES } from '../../engine';
import type { Absence } from '../../formats/absences';
import { wordsOf } from '../../formats/field-names';
import { loadRecipe } from '../../games/quick';
import { FEWEST_TO_JUDGE, type GameRow } from '../../lab/findings';
import { excludes, points, type Estimate } from '../../lab/intervals';
import { worthIn } from '../../lab/worth';
import { priceOf } from '../../quick/army';
import type { Recipe } from '../../quick/recipe';
import { notifyOfFailure } from '../common/Notices';
import { useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { EstimateRow, Scale } from './Estimate';
import type { Run } from './run';
import { t } from './words';
import results from './Results.module.css';

/** What each kind of piece adds to its side's win rate. */
export function Worth({ run, rows }: { run: Run; rows: readonly GameRow[] }): ReactElement {
  const { ruleset, scenario } = useTable().setting;
  const [recipe, setRecipe] = useState<Recipe>();
  useEffect(() => void loadRecipe(ruleset.id).then(setRecipe, notifyOfFailure), [ruleset]);
  const nameOf = ({ piece }: Absence): string => {
    const [name, cost] = [wordsOf(ruleset, scenario)(`piece.${piece.type}`), recipe && priceOf(recipe, piece)];
    const placed = piece.hex === undefined ? name : t('lab.worth.at', { name, hex: piece.hex });
    return cost === undefined ? placed : t('lab.worth.cost', { name: placed, cost });
  };
  const measured = run.absences!.flatMap((absence): [Absence, Estimate][] =>
    absence.setting ? [[absence, worthIn(rows, run.settings.indexOf(absence.setting), absence.side)]] : [],
  );
  const clear = measured.filter(([, worth]) => excludes(worth, 0)).length;
  const needed = run.absences!.filter(({ setting }) => !setting);
  const reach = Math.ceil(10 * Math.max(0.1, ...measured.flatMap(([, { low, high }]) => [-low, high]))) / 10;
  const rate = (side: number): number => rows.filter(({ endings }) => endings[0]!.winner === side).length / rows.length;
  return (
    <>
      <section className="panel" aria-label={t('lab.worth')}>
        <h2>{t('lab.worth')}</h2>
        <p>{t(run.absences!.length > 0 ? 'lab.worth.about' : 'lab.worth.nothing')}</p>
        <p className={results.finding}>
          {t(clear > 0 && rows.length >= 2 * FEWEST_TO_JUDGE ? 'lab.worth.clear' : 'lab.worth.unclear', {
            clear,
            all: measured.length,
          })}
        </p>
        {needed.length > 0 && <p className="faint">{t('lab.worth.needed', { list: needed.map(nameOf).join('; ') })}</p>}
      </section>
      {SIDES.map((side) => (
        <section key={side} className={`panel ${results.half}`} aria-label={scenario.sides[side]!.name}>
          <p className="row">
            <SideTag side={side} /> {t('lab.worth.whole', { rate: points(rate(side)) })}
          </p>
          {measured
            .filter(([absence]) => absence.side === side)
            .sort(([, a], [, b]) => b.value - a.value)
            .map(([absence, worth]) => (
              <EstimateRow
                key={absence.piece.type}
                side={side}
                label={nameOf(absence)}
                estimate={worth}
                scale={[-reach, reach]}
                value={t('lab.points', { points: points(worth.value, true) })}
                interval={t('lab.interval', { low: points(worth.low, true), high: points(worth.high, true) })}
              />
            ))}
          <Scale marks={[points(-reach, true), t('lab.noDifference'), points(reach, true)]} />
        </section>
      ))}
    </>
  );
}
