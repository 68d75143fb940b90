import { because, text, type Entry, type HexId, type Piece } from '../../../../engine';
import { waysBack, type WayBack } from '../../../../mechanics';
import { rearHexes, rowsFromBaseline } from '../field';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask, StepCalled } from '../game';
import { checkVictory, killLeader, withdraw } from '../losses';
import { inPlay, isLeader, placed, unitAt } from '../pieces';
import { terrainBars } from '../reach';
import { dangerOf } from './travel';

type Flight = ActionCalled<'fallBack' | 'leaveField' | 'decline'>;

/** A11.5: he passes anyone, but cannot end with an enemy or another leader. */
function entry(at: AncientsPosition, leader: Piece, hex: HexId): Entry {
  if (terrainBars(at, leader, hex)) return 'barred';
  return at.piecesAt(hex).some((other) => other.side !== leader.side || isLeader(other)) ? 'pass' : 'free';
}

/** Each place he may end, by its safest path, and the safest way off the field; the safest of all first. */
function flights(at: AncientsPosition, { leader: id, flagged }: StepCalled<'leaderEvades'>): [Flight, WayBack][] {
  const leader = at.piece(id);
  const steps = at.rules.leaderEvade;
  const ways = waysBack({
    from: leader.hex,
    steps,
    behind: (hex) => rearHexes(at, leader.side, hex),
    entry: (hex) => entry(at, leader, hex),
    danger: (hex) => dangerOf(at, leader, hex),
  }).sort((a, b) => a.danger - b.danger);
  const exit = ways.find((way) => way.path.length < steps && rowsFromBaseline(at, leader.side, way.end) === 0);
  let ends = ways.filter((way) => way.path.length > 0 && way.entry !== 'pass');
  if (flagged) {
    // A11.7: as far as he can, unless he joins a unit on the way.
    const longest = exit ? steps : Math.max(...ends.map((way) => way.path.length));
    ends = ends.filter((way) => way.path.length === longest || unitAt(at, way.end));
  }
  const found = ends.map((way): [Flight, WayBack] => [{ kind: 'fallBack', to: way.end }, way]);
  if (exit) found.push([{ kind: 'leaveField' }, exit]);
  return found.sort(([, a], [, b]) => a.danger - b.danger);
}

function wayFor(at: AncientsPosition, step: StepCalled<'leaderEvades'>, action: Flight): WayBack | undefined {
  const to = action.kind === 'fallBack' ? action.to : undefined;
  return flights(at, step).find(([flight, way]) => flight.kind === action.kind && (to ?? way.end) === way.end)?.[1];
}

/** Where a standing order sends him: to a unit, if one of the safest ways ends with one. */
function shelter(at: AncientsPosition, step: StepCalled<'leaderEvades'>): HexId | undefined {
  const all = flights(at, step);
  const safest = all.filter(([{ kind }, way]) => kind === 'fallBack' && way.danger === all[0]![1].danger);
  return safest.find(([, way]) => unitAt(at, way.end))?.[1].end;
}

/** A11.5, A15.11: the whole path is chosen before any escape roll. */
export const leaderEvades: Ask<'leaderEvades', Flight['kind']> = {
  side: (at, { leader }) => at.piece(leader).side,
  choices(at, step) {
    if (!inPlay(at.piece(step.leader))) return [];
    const choices = flights(at, step).map(([flight]) => flight);
    return choices.length > 0 ? choices : [{ kind: 'decline' }];
  },
  answer(turn, step, action) {
    const leader = turn.piece(step.leader);
    const way = wayFor(turn, step, action);
    if (!way) {
      turn.explain?.(because('A11.5', 'leader.trapped', placed(leader)));
      killLeader(turn, leader, 'A11.5');
      return checkVictory(turn);
    }
    if (way.path.length > 0) {
      const values = { ...placed(leader), to: { hex: way.end } };
      turn.explain?.(step.flagged ? because('A11.7', 'leader.driven', values) : because('A11.5', 'evaded', values));
    }
    turn.next({ kind: 'travel', piece: leader.id, path: way.path, manner: step.flagged ? 'retreat' : 'evade' });
    if (action.kind === 'leaveField') turn.next({ kind: 'leaderLeaves', leader: leader.id });
  },
  prompt: (at, { leader, flagged }) => ({
    ...because(
      flagged ? 'A11.7' : 'A11.5',
      flagged ? 'ask.leaderRetreat' : 'ask.leaderEvade',
      placed(at.piece(leader)),
    ),
    routine: 'leaderEvade',
  }),
  offer(at, step, action) {
    const way = wayFor(at, step, action);
    const risk = way?.danger ? text('do.risk', { count: way.danger }) : '';
    const path = [at.piece(step.leader).hex, ...(way?.path ?? [])];
    if (action.kind !== 'fallBack') return { label: text('do.leaveField', { risk }), picks: [], path };
    const label = text('do.fallBack', { to: { hex: action.to }, risk });
    return {
      label,
      picks: [{ hex: action.to }],
      path,
      tone: way?.danger ? 'attack' : 'retreat',
      ...(action.to === shelter(at, step) && { standing: 'always' }),
    };
  },
  refuse: (_, { flagged }) => because(flagged ? 'A11.7' : 'A11.5', flagged ? 'no.leaderRetreat' : 'no.leaderEvade'),
  assumes: text('assume.safest'),
};

export function leaderLeaves(turn: AncientsTurn, step: StepCalled<'leaderLeaves'>): void {
  const leader = turn.piece(step.leader);
  if (inPlay(leader)) withdraw(turn, leader, 'A11.5');
}
