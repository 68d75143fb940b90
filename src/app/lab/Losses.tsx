import { useMemo, type ReactElement } from 'react';
import { NO_UNITS } from '../../lab/census';
import { gamesIn } from '../../lab/findings';
import { SIDES, type Setting } from '../../engine';
import { inColourOf, useTable } from '../table/table';
import { Icon, SideTag } from '../table/Words';
import { wordsOf } from '../../formats/field-names';
import { t } from './words';
import { comparing, figure, type ReportProps } from './report';
import styles from './Losses.module.css';

const COLUMNS = ['fielded', 'dealt', 'taken', 'destroyed'] as const;

export function Losses({ report, settings }: ReportProps & { settings: readonly Setting[] }): ReactElement {
  const table = useTable();
  const looks = useMemo(() => settings.map((setting) => setting.ruleset.look(setting).pieces), [settings]);
  const games = gamesIn(report.findings);
  const nameOf = (type: string): string => {
    const { ruleset, scenario } = settings.find((_, which) => looks[which]![type]) ?? table.setting;
    return wordsOf(ruleset, scenario)(`piece.${type}`);
  };
  return (
    <section className={styles.losses} aria-label={t('lab.losses')}>
      <h2>{t('lab.losses')}</h2>
      <p className="faint">{t(comparing(report) ? 'lab.losses.compared' : 'lab.losses.about')}</p>
      {SIDES.map((side) => {
        const censuses = report.findings.totals.map(({ sides }) => sides[side]!.units);
        const types = [...new Set(censuses.flatMap((units) => [...units.keys()]))];
        types.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
        return (
          <table key={side} style={inColourOf(table, side)}>
            <thead>
              <tr>
                <th scope="col">
                  <SideTag side={side} />
                </th>
                {COLUMNS.map((column) => (
                  <th key={column} scope="col">
                    {t(`lab.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {types.map((type) => (
                <tr key={type}>
                  <th scope="row">
                    <Icon path={looks.find((pieces) => pieces[type])?.[type]?.icon ?? ''} /> {nameOf(type)}
                  </th>
                  {COLUMNS.map((column) => {
                    const [own, variant] = censuses.map((units) => {
                      const totals = units.get(type) ?? NO_UNITS;
                      if (column !== 'dealt' || totals.led === 0) return figure(totals[column] / games, 1);
                      return t('lab.led', { dealt: figure((totals.dealt + totals.led) / games, 1) });
                    });
                    return (
                      <td key={column}>
                        {own}
                        {variant && variant !== own && <small>→ {variant}</small>}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </section>
  );
}
