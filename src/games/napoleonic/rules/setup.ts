import {
  newBoard,
  newPiece,
  sideNamed,
  SIDES,
  type Ground,
  type Piece,
  type Props,
  type Setting,
  type State,
} from '../../../engine';
import { ELIMINATED, freshVars, POINTS, type Napoleonic, type Survey } from './game';
import { pointsOf } from './losses';
import { FACINGS, type NapoleonicScenario } from './scenario';
import { GENERAL } from './tables';

type Entry = NapoleonicScenario['pieces'][number];

/** The way a unit faces, unless it says: away from its side's edge. */
const INWARDS = { north: 'south', south: 'north', east: 'north-west', west: 'south-east' } as const;

export function survey({ scenario, map, rules }: Ground<Napoleonic>): Survey {
  const units = (id: string): number =>
    scenario.pieces.filter(({ side, type }) => side === id && type !== GENERAL).length;
  return {
    objectives: (scenario.objectives ?? []).map(({ hex }) => map.grid.parse(hex)),
    breakPoints: scenario.sides.map(({ id }) => Math.max(1, Math.ceil(units(id) / 2))),
    terrain: map.terrain.map((name) => rules.terrain[name]!),
    steps: Array.from({ length: 6 * map.grid.size }),
  };
}

/** N2.2: a unit belongs to the general it names, or else to the nearest. `command` numbers a side's commands. */
function commandOf({ scenario, map: { grid } }: Setting<Napoleonic>, entry: Entry, generals: readonly Entry[]): Props {
  if (entry.type === GENERAL) return { command: generals.indexOf(entry), quality: entry.quality ?? 'average' };
  const away = ({ hex }: Entry): number => grid.distance(grid.parse(hex), grid.parse(entry.hex));
  const named = generals.find(({ id }) => id !== undefined && id === entry.general);
  const general = named ?? generals.toSorted((a, b) => away(a) - away(b))[0];
  return general ? { command: generals.indexOf(general), general: scenario.pieces.indexOf(general) } : {};
}

function piecesOf(setting: Setting<Napoleonic>): Piece[] {
  const { scenario, rules, map } = setting;
  const generals = scenario.sides.map(({ id }) =>
    scenario.pieces.filter((it) => it.side === id && it.type === GENERAL),
  );
  return scenario.pieces.map((entry, id) => {
    const { type, name } = entry;
    const side = sideNamed(scenario, entry.side);
    const piece = {
      id,
      side,
      type,
      name,
      hex: map.grid.parse(entry.hex),
      props: commandOf(setting, entry, generals[side]!),
    };
    const unit = rules.units[type];
    if (!unit) return newPiece({ ...piece, strength: 1 });
    const edge = scenario.sides[side]!.edge ?? (side === 0 ? 'south' : 'north');
    return newPiece({
      ...piece,
      strength: entry.strength ?? unit.strength,
      facing: FACINGS.indexOf(entry.facing ?? INWARDS[edge]),
      markers: [...(unit.arm === 'infantry' ? [entry.formation ?? 'line'] : []), ...(entry.shaken ? ['shaken'] : [])],
    });
  });
}

/** N3.1: the first side listed plays first. */
export function setup(setting: Setting<Napoleonic>): State<Napoleonic> {
  const { scenario, map } = setting;
  const board = newBoard({ pieces: piecesOf(setting), tracks: { [ELIMINATED]: [0, 0] } });
  for (const { hex, side } of scenario.objectives ?? []) {
    if (side !== undefined) board.hexes[map.grid.parse(hex)] = { owner: sideNamed(scenario, side) };
  }
  board.tracks[POINTS] = SIDES.map((side) => pointsOf({ ...setting, board }, side));
  return { board, vars: freshVars(), stack: [{ kind: 'startTurn', side: 0 }] };
}
