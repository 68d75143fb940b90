import { seeded } from '../../src/engine/chance/chance';
import { isObject } from '../../src/engine/state/json';
import { examine } from '../../src/formats/scenario-check';
import { checkScenario } from '../../src/formats/scenario-file';

/** A change to one field of a row: a figure moved a little or a lot, or a flag turned. */
function changeTo(row, luck) {
  const any = (list) => list[luck.below(list.length)];
  const [key, value] = any(Object.entries(row).filter(([, it]) => it !== undefined));
  if (isObject(value) && Object.keys(value).length > 0) return { [key]: changeTo(value, luck) };
  return {
    [key]: typeof value === 'boolean' ? !value : typeof value === 'string' ? value : any(['+1', '-1', '+30', '-30']),
  };
}

/** A sound scenario with special rules of every kind laid over it, the same for the same seed. */
export function withTriggers(ruleset, plain, seed) {
  const luck = seeded(seed);
  const any = (list) => list[luck.below(list.length)];
  const maybe = (fields) => (luck.below(3) === 0 ? fields : {});
  const { setting } = checkScenario(ruleset, plain);
  const { grid } = setting.map;
  const sides = plain.sides.map(({ id }) => id);
  const board = ruleset.setup(setting).board.pieces;
  // Hexes are mostly those near the armies, so that the rules come to bear.
  const hexes = (most = 5) => {
    const near = board.length > 0 && luck.below(4) > 0 ? grid.within(any(board).hex, 2) : grid.hexes;
    return Array.from({ length: 1 + luck.below(most) }, () => grid.label(any(near)));
  };
  const pieces = plain.pieces.map((piece, id) => {
    const { hex: _, ...waiting } = piece;
    return luck.below(4) === 0
      ? { ...waiting, group: `${piece.side}-${luck.below(2)}` }
      : { id: `piece-${id}`, ...piece };
  });
  const groups = [...new Set<string>(pieces.flatMap(({ group }) => group ?? []))];
  const name = () => any([any(sides), any(pieces)?.id, any(pieces)?.type, any(groups)]) ?? any(sides);
  const terrain = ruleset.special.ground.table(setting.rules);
  const rows = board.flatMap((piece) => ruleset.special.unit.rowOf(setting, piece) ?? []);
  const rule = () => `rule-${luck.below(8)}`;

  const conditions = [
    () => ({ round: 1 + luck.below(3), ...maybe({ side: any(sides) }) }),
    () => ({ roll: 2 + luck.below(3) }),
    () => ({ chosen: true, side: any(sides) }),
    () => ({ reached: hexes(), ...maybe({ side: any(sides) }), ...maybe({ by: name() }) }),
    () => ({ held: hexes(), side: any(sides), count: 1 }),
    () => ({ lost: name(), count: 1 }),
    () => ({ exited: name(), count: 1 }),
    () => ({ [any(['score', 'lead'])]: 1, side: any(sides) }),
    () => ({ card: any(ruleset.special.cards?.all(setting.rules) ?? ['none']) }),
    () => ({ after: rule() }),
  ];
  const effects = [
    () => ({ score: any([-1, 1]), side: any(sides) }),
    () => ({ terrain: any(Object.keys(terrain)), at: hexes() }),
    () => ({ hand: any([-20, -1, 1, 20]), side: any(sides) }),
    () => ({ lift: rule() }),
    () => ({ unit: changeTo(any(rows) ?? { none: 0 }, luck), ...maybe({ for: name() }), ...maybe({ near: name() }) }),
    () => ({ ground: changeTo(any(Object.values(terrain)), luck), at: hexes(12) }),
    () => ({ rules: changeTo(setting.rules, luck) }),
    () => ({ objective: hexes(3), need: any(['each', 'all', 'most']), ...maybe({ keep: true }) }),
    () => ({ exit: hexes(2), ...maybe({ side: any(sides) }), ...maybe({ points: 1 }) }),
    () => ({ stance: any(['attack', 'hold', 'escape', 'wait']), side: any(sides), at: hexes() }),
  ];
  const when = () => ({ ...any(conditions)(), ...maybe(any(conditions)()) });
  const triggers = [
    ...effects.map((effect, index) => ({
      id: `rule-${index}`,
      ...(luck.below(3) > 0 && { when: when() }),
      then: [effect(), ...(luck.below(3) === 0 ? [any(effects)()] : [])],
      ...maybe({ repeat: true }),
      ...maybe(maybe({ lasts: any(['turn', 1, 2]) })),
      ...maybe({ secret: any(sides) }),
    })),
    ...groups.map((group) => ({
      when: luck.below(2) === 0 ? conditions[0]() : when(),
      then: [{ enter: group, at: hexes(8) }],
      ...(luck.below(2) === 0 && { secret: pieces.find((piece) => piece.group === group).side }),
    })),
    { when: { round: 5 }, then: [any([{ end: 'score' }, { end: 'draw' }, { win: any(sides), grade: 'narrow' }])] },
  ];

  let file = { ...plain, pieces, triggers };
  for (;;) {
    const { problems } = examine(ruleset, file);
    if (problems.length === 0) return file;
    const refused = problems.flatMap(({ path }) => (path[0] === 'triggers' ? [path[1]] : []));
    const kept = file.triggers.filter((_, index) => !refused.includes(index));
    if (refused.length === 0 && file.pieces === plain.pieces) throw new Error(JSON.stringify(problems));
    // Taking a structure off the map can leave a man or an objective without it.
    file = { ...file, triggers: kept, pieces: refused.length > 0 ? file.pieces : plain.pieces };
  }
}
