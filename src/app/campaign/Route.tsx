import type { CSSProperties, ReactElement } from 'react';
import type { Campaign, Field } from '../../campaign/campaign';
import { courseOf, waysOn } from '../../campaign/course';
import type { Fought } from '../../campaign/progress';
import { NOBODY, type SideId } from '../../engine';
import { MapPreview } from '../home/MapPreview';
import type { Colours } from './colours';
import { t } from './words';
import styles from './Route.module.css';

/** In pixels: the height of a rank, and how far down it a battle's name ends. */
const [RANK, FOOT] = [152, 122];

interface Road {
  from: number;
  to: number;
  /** The side whose victory alone leads this way, if there is one. */
  side: SideId;
}

function roadsOf(campaign: Campaign): Road[] {
  return campaign.battles.flatMap((_, from) => {
    const ways = waysOn(campaign, from);
    return [...new Set(ways.flatMap(({ next }) => next ?? []))].map((to) => {
      const winners = new Set(ways.flatMap(({ next, winner }) => (next === to && winner !== NOBODY ? [winner] : [])));
      return { from, to, side: winners.size === 1 ? [...winners][0]! : NOBODY };
    });
  });
}

/** Each battle stands below all that lead to it. Across, it is placed in hundredths of the width. */
function layOut(count: number, roads: readonly Road[]): { x: number; rank: number; room: number }[] {
  const ranks = Array.from({ length: count }, () => 0);
  for (const { from, to } of roads) ranks[to] = Math.max(ranks[to]!, ranks[from]! + 1);
  return ranks.map((rank, at) => {
    const abreast = [...ranks.keys()].filter((other) => ranks[other] === rank);
    return { rank, room: 100 / abreast.length, x: (100 * (abreast.indexOf(at) + 0.5)) / abreast.length };
  });
}

interface RouteProps {
  campaign: Campaign;
  /** A draft's battle may have none. */
  fields: readonly (Field | undefined)[];
  fought?: readonly Fought[];
  colours?: Colours;
}

/** The battles and the ways between them, with the way that has been taken. */
export function Route({ campaign, fields, fought, colours }: RouteProps): ReactElement {
  const roads = roadsOf(campaign);
  const spots = layOut(fields.length, roads);
  const { steps, next } = courseOf(campaign, fought ?? []);
  const ahead = new Set([next]);
  for (const { from, to } of roads) if (ahead.has(from)) ahead.add(to);
  const height = Math.max(0, ...spots.map(({ rank }) => rank)) * RANK + FOOT;

  const pathOf = ({ from, to }: Road): string => {
    const [a, b] = [spots[from]!, spots[to]!];
    const [top, bottom] = [a.rank * RANK + FOOT, b.rank * RANK];
    const turn = (x1: number, y1: number, x2: number, y2: number): string =>
      `C${x1} ${(y1 + y2) / 2} ${x2} ${(y1 + y2) / 2} ${x2} ${y2}`;
    if (b.rank - a.rank === 1) return `M${a.x} ${top}${turn(a.x, top, b.x, bottom)}`;
    // A road that passes battles by keeps to the margin.
    const inset = Math.max(2, 20 - 6 * (b.rank - a.rank));
    const lane = a.x < 50 ? inset : 100 - inset;
    const [out, back] = [top + RANK - FOOT, bottom - RANK + FOOT];
    return `M${a.x} ${top}${turn(a.x, top, lane, out)}V${back}${turn(lane, back, b.x, bottom)}`;
  };

  return (
    <div className={styles.route} style={{ height }}>
      <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden>
        {roads.map((road) => {
          const taken = steps.some((step) => step.at === road.from && step.next === road.to);
          const state = taken ? 'taken' : ahead.has(road.from) ? 'open' : 'closed';
          return (
            <path key={`${road.from} ${road.to}`} d={pathOf(road)} data-state={state} style={colours?.(road.side)} />
          );
        })}
      </svg>
      <ol aria-label={t('campaign.route')}>
        {spots.map(({ x, rank, room }, at) => {
          const result = fought?.[steps.findIndex((step) => step.at === at)];
          const name = result && campaign.sides[result.winner]?.name;
          const state = result ? 'fought' : fought && at === next ? 'now' : ahead.has(at) ? 'open' : 'closed';
          const ends = waysOn(campaign, at).map((way) => way.next === undefined);
          const note = {
            fought: name ? t('route.won', { name }) : t('route.drawn'),
            now: t('route.now'),
            open: ends.includes(true) && ends.includes(false) ? t('route.mayEnd') : '',
            closed: t('route.closed'),
          }[state];
          const place: CSSProperties = { top: rank * RANK, left: `${x}%`, width: `${Math.min(room, 64)}%` };
          const field = fields[at];
          return (
            <li
              key={at}
              data-state={state}
              aria-current={state === 'now' && 'step'}
              style={{ ...place, ...(result && colours?.(result.winner)) }}
            >
              <div>{field && <MapPreview setting={field.setting} />}</div>
              <strong>{field?.setting.scenario.title ?? campaign.battles[at]!.id}</strong> <small>{note}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
