import {
  hexesOf,
  isBlankTrigger,
  isNamed,
  isTimed,
  newBoard,
  NO_CHANCE,
  openingOf,
  Play,
  type Effect,
  type Piece,
  type Problem,
  type Setting,
  type Trigger,
  type When,
} from '../engine';
import { quote } from './names';
import { pathText } from './places';

/** One thing that a trigger waits for, and the triggers of which any can bring it about. */
interface Need {
  what: string;
  from: number[];
}

function triggersThat(triggers: readonly Trigger[], does: (effect: Effect) => boolean): number[] {
  return triggers.flatMap(({ then }, index) => (then.some(does) ? index : []));
}

/** Nothing, in a game that builds pieces and for a name that those may have. */
function piecesCalled(setting: Setting, name: string | undefined, side?: string): Piece[] | undefined {
  const { scenario, ruleset } = setting;
  const listed = scenario.pieces.some(({ id, group }) => name !== undefined && (id === name || group === name));
  if (!listed && ruleset.special!.rebuilds) return undefined;
  return openingOf(setting).board.pieces.filter((piece) => isNamed(scenario, piece, name, side));
}

/** The round in which the battle is sure to be over, and the trigger that ends it, if one does. */
function lastRoundOf(setting: Setting, before: number): number {
  const ends = setting.scenario.triggers!.flatMap(({ when, then }, index) => {
    const { round, side: _, ...more } = when ?? { round: 1 };
    const sure = round !== undefined && Object.keys(more).length === 0 && then.some(({ win, end }) => win ?? end);
    return sure && index !== before ? round : [];
  });
  return Math.min(setting.ruleset.lastRound?.(setting) ?? Infinity, ...ends);
}

/** How many of some hexes any of some pieces could stand in, on an empty map. */
function roomIn(setting: Setting, labels: string[], pieces: Piece[] | undefined): number {
  const { scenario, map, ruleset } = setting;
  const hexes = hexesOf(map.grid, labels);
  const shifting = triggersThat(scenario.triggers!, (it) => Boolean(it.terrain ?? it.ground ?? it.rules ?? it.unit));
  if (!pieces || shifting.length > 0) return hexes.length;
  const { board, vars } = openingOf(setting);
  const bare = newBoard({ pieces: board.pieces.map((piece) => ({ ...piece, hex: -1 })) });
  const at = new Play(setting, { board: bare, vars, stack: [] }, NO_CHANCE);
  // A structure that stands in the way may be knocked down.
  const built = (hex: number): boolean =>
    !Object.hasOwn(ruleset.special!.ground.table(setting.rules), at.terrainAt(hex));
  return hexes.filter((hex) => built(hex) || pieces.some((piece) => ruleset.special!.canStand(at, piece, hex))).length;
}

/** Why a trigger cannot fire, whatever the others do. */
function impossibility(setting: Setting, when: When, index: number): string | undefined {
  const { round = 1, until = Infinity, count, side } = when;
  if (round > until) return `round ${round} comes after round ${until}, its last`;
  const last = lastRoundOf(setting, index);
  if (round > last) return `the battle is over by round ${last}, and it waits for round ${round}`;
  for (const key of ['reached', 'held'] as const) {
    const labels = when[key];
    if (!labels) continue;
    const wanted = count ?? (key === 'held' ? new Set(labels).size : 1);
    const room = roomIn(setting, labels, piecesCalled(setting, key === 'reached' ? when.by : undefined, side));
    if (room < wanted) return `it needs pieces in ${wanted} of its hexes, and they can stand in only ${room}`;
  }
  for (const name of [when.lost, when.exited]) {
    const there = name === undefined ? undefined : piecesCalled(setting, name, side)?.length;
    if (there !== undefined && there < (count ?? 1))
      return `it needs ${count ?? 1} of ${quote(name)}, and there are only ${there}`;
  }
  return undefined;
}

function needsOf(setting: Setting, { after, lost, exited, by, side }: When): Need[] {
  const { triggers = [], pieces } = setting.scenario;
  const needs: Need[] = [];
  if (after !== undefined)
    needs.push({ what: `${quote(after)} never fires`, from: [triggers.findIndex(({ id }) => id === after)] });
  if (exited !== undefined)
    needs.push({ what: 'no exit ever opens', from: triggersThat(triggers, ({ exit }) => !!exit) });
  for (const name of [lost, exited, by]) {
    const entries = name === undefined ? [] : (piecesCalled(setting, name, side) ?? []).map(({ id }) => pieces[id]);
    if (entries.length === 0 || entries.some((entry) => !entry || entry.hex !== undefined)) continue;
    const from = triggersThat(triggers, ({ enter }) => entries.some((entry) => entry!.group === enter));
    needs.push({ what: `${quote(name)} never enters`, from });
  }
  return needs;
}

/** A way from a trigger back to itself, through those that it waits for in vain. */
function loopFrom(start: number, waitsFor: (index: number) => number[]): number[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [index, way] of ways) {
    for (const next of waitsFor(index)) {
      if (next === start) return way;
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}

/** Effects that cannot be what was meant. */
function* idleEffects(setting: Setting, { when, then }: Trigger, trigger: number): Iterable<Problem> {
  for (const [index, { exit, objective, win, end, side, for: name }] of then.entries()) {
    const [path, hexes] = [['triggers', trigger, 'then', index], exit ?? objective];
    if (!when && (win ?? end) !== undefined)
      yield { path, message: 'This ends the battle as it begins. Say when it should happen.' };
    if (hexes && roomIn(setting, hexes, piecesCalled(setting, name, side)) === 0) {
      const what = exit ? 'Nobody can leave by this exit' : 'Nobody can hold this objective';
      yield { path, message: `${what}: no piece that it is for can stand in ${placesText(hexes)}.` };
    }
  }
}

function placesText(labels: readonly string[]): string {
  return labels.length > 6 ? 'any of its hexes' : labels.join(' or ');
}

/** Special rules that are well formed and yet come to nothing: a trigger that can never fire, a group that never enters, a loop. */
export function specialWarnings(setting: Setting): Problem[] {
  const { triggers = [], pieces } = setting.scenario;
  if (triggers.some(isBlankTrigger)) return [];
  const faults = triggers.map(({ when }, index) => when && impossibility(setting, when, index));
  const needs = triggers.map(({ when }) => (when ? needsOf(setting, when) : []));
  const live = new Set<number>();
  const unmet = (index: number): Need[] => needs[index]!.filter(({ from }) => !from.some((other) => live.has(other)));
  for (let known = -1; known < live.size;) {
    known = live.size;
    for (const index of triggers.keys()) if (!faults[index] && unmet(index).length === 0) live.add(index);
  }

  const found = triggers.flatMap((trigger, index): Problem[] => {
    const { when, then, repeat } = trigger;
    const path = ['triggers', index];
    if (live.has(index)) {
      const feeds =
        repeat && !isTimed(trigger) && (when!.score ?? when!.lead) !== undefined && then.some(({ score }) => score);
      return feeds
        ? [{ path, message: 'This trigger is a loop: it repeats, and changes the score that it waits on.' }]
        : [];
    }
    const loop = !faults[index] && loopFrom(index, (each) => unmet(each).flatMap(({ from }) => from));
    const chain = loop && [...loop, index].map((each) => pathText(['triggers', each])).join(' waits for ');
    const why = chain ? `it is in a loop, where ${chain}` : (faults[index] ?? unmet(index)[0]!.what);
    return [{ path, message: `This trigger can never fire: ${why}.` }];
  });

  for (const index of live) found.push(...idleEffects(setting, triggers[index]!, index));

  const entries = [...live].flatMap((index) => triggers[index]!.then);
  const groups = new Set<string>();
  for (const [index, { group, hex }] of pieces.entries()) {
    if (group === undefined || hex !== undefined || groups.has(group)) continue;
    groups.add(group);
    const ways = entries.filter(({ enter }) => enter === group);
    if (ways.some(({ at }) => roomIn(setting, at!, piecesCalled(setting, group)) > 0)) continue;
    const why =
      ways.length > 0
        ? `none of its pieces can stand in ${placesText(ways.flatMap(({ at }) => at!))}`
        : 'no trigger that can fire enters it';
    found.push({ path: ['pieces', index, 'group'], message: `The group ${quote(group)} never enters: ${why}.` });
  }
  return found;
}
