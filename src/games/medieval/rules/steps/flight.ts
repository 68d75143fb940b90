import { NOWHERE, pathOf, type Grid, type HexId, type Piece } from '../../../../engine';
import { oncePer, waysToGoals } from '../../../../mechanics';
import { commands } from '../command';
import type { Action, Asking, MedievalPosition, MedievalTurn, StepCalled } from '../game';
import { isFree } from '../ground';
import { fallBack } from '../harm';
import { whileAsked } from '../memo';
import { foesNear, has, is, isActive, isShaken, note, onField, unmark } from '../men';
import { allWays, waysTo, type Way } from '../routes';
import { mvtOf, standingCost } from '../values';
import { phrase, tell, why } from '../words';
import { walkOf } from './walk';

const SAFE_DISTANCE = 6;

/** M15.8: the ways that bring him to safety or, failing that, farthest from the enemy. */
function panicPaths(at: MedievalPosition, man: Piece, mp: number): HexId[][] {
  // If one is too near now, nobody farther off than this can be the nearest to a hex within his reach.
  const foes = foesNear(at, man, SAFE_DISTANCE + 2 * mp + 1).filter(isActive);
  const commanded = (hex: HexId): boolean => commands(at, man.side, hex);
  const gap = (hex: HexId): number =>
    foes.reduce((least, foe) => Math.min(least, at.map.grid.distance(hex, foe.hex)), Infinity);
  const isSafe = (hex: HexId): boolean => gap(hex) >= SAFE_DISTANCE || commanded(hex);
  if (isSafe(man.hex)) return [];
  const allows = ({ hex }: Way, to: HexId): boolean => !(isSafe(hex) && isFree(at, hex)) && gap(to) > gap(hex);
  const ways = waysTo(at, man, { mp, headlong: true, lunge: !is(man, 'prone'), allows });
  const farthest = Math.max(...ways.map(({ hex }) => gap(hex)));
  const ends = ways.filter(({ hex }) => isSafe(hex) || gap(hex) === farthest);
  const rank = (way: Way): number => (commanded(way.hex) ? 0 : 100) + way.risk;
  return ends.sort((a, b) => rank(a) - rank(b)).map(pathOf);
}

/** The fewest steps home from each hex. */
const stepsHome = oncePer(
  ({ home }: { grid: Grid; home: ReadonlySet<HexId> }) => home,
  ({ grid, home }) => waysToGoals(grid, [...home], () => 1),
);

/** The cheapest ways home. The search keeps near the straight way, and strays farther only if it finds none. */
function waysHome(at: MedievalPosition, man: Piece): Way[] {
  const home = at.survey.homes[man.side]!;
  const steps = stepsHome({ grid: at.map.grid, home });
  const goal = (hex: HexId): boolean => steps[hex] === 0;
  for (let detour = 0; ; detour = 4 * detour + 2) {
    let cramped = false;
    const allows = (from: Way, to: HexId, cost: number): boolean => {
      const fits = from.cost + cost + steps[to]! <= steps[man.hex]! + detour;
      cramped ||= !fits;
      return fits;
    };
    const ways = allWays(at, man, { mp: Infinity, headlong: true, goal, allows }).filter(({ hex }) => goal(hex));
    if (ways.length > 0 || !cramped) return ways;
  }
}

/** M15.9: as far as he can go along each cheapest way home. */
function routPaths(at: MedievalPosition, man: Piece, mp: number): HexId[][] {
  const paths = new Map<HexId, HexId[]>();
  for (const whole of waysHome(at, man).sort((a, b) => a.risk - b.risk)) {
    if (whole.cost < mp) return [[...pathOf(whole), NOWHERE]];
    let way = whole;
    // M4.1: one step is always within his means.
    while (way.previous && ((way.cost > mp && way.steps > 1) || !isFree(at, way.hex))) way = way.previous;
    if (way.previous && !paths.has(way.hex)) paths.set(way.hex, pathOf(way));
  }
  return [...paths.values()];
}

function run(turn: MedievalTurn, man: Piece, path: readonly HexId[]): void {
  const to = path.at(-1)!;
  const rule = is(man, 'rout') ? 'M15.9' : 'M15.8';
  tell(turn, rule, to === NOWHERE ? 'flees.off' : 'flees', to === NOWHERE ? { man } : { man, to: { hex: to } });
  unmark(turn, man, 'prone');
  fallBack(turn, man);
  note(turn, man, { halted: false, refuge: man.hex, moved: path.length });
  turn.next({ kind: 'walk', walk: walkOf(man, path, 'retreat') });
}

function flightMp(at: MedievalPosition, man: Piece): number {
  return mvtOf(at, man) - (is(man, 'prone') ? standingCost(at, man) : 0);
}

/** His paths by where they end. With nowhere to go, he stays. */
const flightsOf = whileAsked((at, man: Piece): Map<HexId, HexId[]> => {
  const mp = flightMp(at, man);
  const paths = mp > 0 ? (is(man, 'rout') ? routPaths : panicPaths)(at, man, mp) : [];
  return new Map(paths.length > 0 ? paths.map((path) => [path.at(-1)!, path]) : [[man.hex, []]]);
});

/** The path behind each choice, since a way home is long to find, and the reducer answers on a copy of the state. */
const found = new WeakMap<Action, HexId[]>();

/** M18.9: nothing that lets a man ignore a recoil keeps him from flight. */
export const flee: Asking<'flee'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({
    ...why(is(at.piece(piece), 'rout') ? 'M15.9' : 'M15.8', 'ask.flee', { man: at.piece(piece) }),
    routine: 'flight',
  }),
  choices(at, { piece }) {
    const man = at.piece(piece);
    if (!onField(man) || !isShaken(man) || is(man, 'stunned')) return [];
    return [...flightsOf(at, man)].map(([hex, path]) => {
      const choice = { kind: 'flee', hex };
      found.set(choice, path);
      return choice;
    });
  },
  offer(at, { piece }, { hex = NOWHERE }) {
    const man = at.piece(piece);
    const flights = flightsOf(at, man);
    return {
      label: phrase('do.flee', { man, to: { hex } }),
      picks: [{ hex }],
      path: [man.hex, ...flights.get(hex)!],
      tone: 'retreat',
      ...(hex === flights.keys().next().value && { standing: 'always' }),
    };
  },
  answer(turn, { piece }, choice) {
    const man = turn.piece(piece);
    const path = found.get(choice) ?? flightsOf(turn, man).get(choice.hex!)!;
    if (path.length > 0) run(turn, man, path);
    else if (flightMp(turn, man) <= 0) unmark(turn, man, 'prone');
    turn.next({ kind: 'fled', piece });
  },
};

/** Flight cuts short any move he was making. M18.2: the stubborn then take heart. */
export function fled(turn: MedievalTurn, { piece }: StepCalled<'fled'>): void {
  const man = turn.piece(piece);
  note(turn, man, { halted: true, stopped: true });
  if (!onField(man) || !has(turn, man, 'stubborn')) return;
  tell(turn, 'M18.2', 'stubborn', { man });
  unmark(turn, man, 'panic', 'rout');
}
