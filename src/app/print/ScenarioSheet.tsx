import type { ReactElement, ReactNode } from 'react';
import { liveryOf } from '../../battlefield/art/factions';
import { Layout } from '../../battlefield/geometry';
import { paintScene, pictureBox } from '../../battlefield/picture';
import { NOBODY } from '../../engine';
import type { Force, Sheet } from '../../publish/sheet';
import { MARGIN, PAPERS } from './paper';
import type { PartProps } from './Parts';
import { Print } from './Print';
import { t } from './words';
import styles from './Paper.module.css';

/** In millimetres, so that the forces begin on the first page. */
const TALLEST_MAP = 116;

function Part({ title, children }: { title: string; children: ReactNode[] | string | undefined }): ReactElement | null {
  if (!children?.length) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {typeof children === 'string' ? (
        <p className="briefing">{children}</p>
      ) : (
        <ul>
          {children.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Those on the map, and then those of each group that is to come. */
function placesOf({ places }: Force): string {
  const lots = new Map<string, string[]>([['', []]]);
  for (const { hex, group, name, strength } of places) {
    const remarks = [name, strength && t('sheet.strength', { strength })].filter(Boolean).join(', ');
    const lot = hex ? '' : group ? t('sheet.with', { group }) : t('sheet.later');
    lots.set(lot, [...(lots.get(lot) ?? []), hex && remarks ? `${hex} (${remarks})` : (hex ?? remarks)]);
  }
  const listed = [...lots].map(([lot, words]) => {
    const named = words.filter(Boolean).join(lot ? '; ' : ', ');
    return lot ? `${words.length} ${lot}${named && ` (${named})`}` : named;
  });
  return listed.filter(Boolean).join('; ');
}

function Chart({ title, columns, rows, codes }: Sheet['charts'][number]): ReactElement {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column, at) => (
              <th key={at}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th>{heading}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{codes.join(' ')}</p>
    </section>
  );
}

function Army({ sheet: { scenario, look, board, forces }, side }: { sheet: Sheet; side: number }): ReactElement {
  const { colour } = liveryOf(look, board, side);
  return (
    <section className={styles.army} aria-label={scenario.sides[side]!.name}>
      <h2 style={{ borderColor: colour }}>{scenario.sides[side]!.name}</h2>
      {forces[side]!.length === 0 && <p>{t('sheet.noForces')}</p>}
      {forces[side]!.map((force) => (
        <div key={force.type}>
          <svg viewBox="-50 -50 612 612" aria-hidden>
            <rect x={-50} y={-50} width={612} height={612} rx={70} fill={colour} />
            <path d={look.pieces[force.type]?.icon} fill="#fff" />
          </svg>
          <p>
            <b>
              {force.places.length} × {force.name}:
            </b>{' '}
            {placesOf(force)} <small>{force.facts}</small>
          </p>
        </div>
      ))}
    </section>
  );
}

export function ScenarioSheet({ sheet, scene, themes, paper }: PartProps): ReactElement {
  const { scenario, viewer, author } = sheet;
  const box = pictureBox(new Layout(scene.map.grid));
  const width = Math.min(PAPERS[paper].width - 2 * MARGIN, (TALLEST_MAP * box.width) / box.height);
  const eyes =
    viewer === 'all' ? t('sheet.umpire') : viewer !== NOBODY && t('sheet.eyes', { side: scenario.sides[viewer]!.name });
  const entry = (name: string, words: string): ReactElement => (
    <>
      <b>{name}:</b> {words}
    </>
  );
  return (
    <article className={styles.page}>
      <header>
        <div>
          <h1>{scenario.title}</h1>
          <p>{scenario.subtitle}</p>
        </div>
        <p>
          <b>{sheet.game}</b>
          {author && <span>{t('sheet.by', { author })}</span>}
          {eyes && <strong>{eyes}</strong>}
        </p>
      </header>
      <Print
        key={paper}
        width={width}
        height={(width * box.height) / box.width}
        label={t('sheet.map')}
        type="image/jpeg"
        pixels={10}
        paint={(canvas) => paintScene(canvas, scene, themes, { labels: true, ratio: 2.6 })}
      />
      <div className={styles.pair}>
        <Part title={t('sheet.briefing')}>{scenario.briefing}</Part>
        <Part title={t('sheet.terms')}>{sheet.terms}</Part>
      </div>
      <div className={styles.pair}>
        <Army sheet={sheet} side={0} />
        <Army sheet={sheet} side={1} />
      </div>
      {sheet.charts.map((chart) => (
        <Chart key={chart.title} {...chart} />
      ))}
      <div className={styles.columns}>
        <Part title={t('special')}>{sheet.special}</Part>
        <Part title={t('sheet.options')}>{sheet.options}</Part>
        <Part title={t('sheet.changes')}>
          {sheet.changes.map(({ name, standard, value }) => {
            const [now, was] = [value || t('sheet.blank'), standard || t('sheet.blank')];
            return entry(name, standard === null ? now : t('sheet.change', { value: now, standard: was }));
          })}
        </Part>
        <Part title={t('sheet.terrain')}>{sheet.terrain.map(({ name, facts }) => entry(name, facts))}</Part>
        <Part title={t('sheet.sources')}>{sheet.sources}</Part>
      </div>
      <footer>{t('sheet.credits')}</footer>
    </article>
  );
}
