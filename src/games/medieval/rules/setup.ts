import {
  copy,
  DIRECTIONS,
  newBoard,
  newPiece,
  NOWHERE,
  sideNamed,
  type HexState,
  type Piece,
  type State,
} from '../../../engine';
import { POINTS, type Medieval, type MedievalSetting, type Vars } from './game';
import { HEALTHY } from './men';

/** A rider with no facing of his own looks away from his home edge. */
const AHEAD = { north: 'south-east', south: 'north-west', east: 'west', west: 'east' } as const;

export function newPhase(): Vars['thisPhase'] {
  return { mover: null, checked: [], attacked: [], summoned: [], supported: [] };
}

/** A man's entries in `done` and `watched` are replaced and never changed. */
export function copyVars({ done, watched, ...others }: Vars): Vars {
  const vars: Vars = { done: {}, watched: { ...watched }, ...copy(others) };
  // A spread takes twice as long over thousands of numbered keys.
  for (const id in done) vars.done[id] = done[id]!;
  return vars;
}

function listedPieces({ scenario, map, survey }: MedievalSetting): Piece[] {
  return scenario.pieces.map(({ type, name, hex, strength, states = [], ...given }, id) => {
    const [kit, works, side] = [survey.kits[id], survey.works[id], sideNamed(scenario, given.side)];
    const mounted = given.mounted ?? kit?.mounted?.always ?? false;
    const ahead = mounted ? DIRECTIONS.indexOf(AHEAD[scenario.sides[side]!.edge]) : null;
    const facing = given.facing ? map.grid.sides.indexOf(given.facing) : ahead;
    return newPiece({
      id,
      type,
      name,
      side,
      hex: map.grid.parse(hex),
      strength: strength ?? works?.points ?? HEALTHY,
      facing,
      markers: [
        ...new Set(states),
        ...(mounted ? ['mounted'] : []),
        ...(kit?.grade ? ['leader'] : []),
        ...(works?.climbs && facing !== null ? ['leant'] : []),
      ],
    });
  });
}

export function setup(setting: MedievalSetting): State<Medieval> {
  const { built, works } = setting.survey;
  const pieces = listedPieces(setting);
  const hexes: Record<number, HexState> = {};
  for (const { id, hex, type } of pieces) if (works[id]?.built && hex !== NOWHERE) hexes[hex] = { terrain: type };
  for (const structure of built) {
    pieces.push(newPiece({ ...structure, id: pieces.length, strength: works[pieces.length]!.points }));
  }
  return {
    board: newBoard({ pieces, hexes, tracks: { [POINTS]: [0, 0] } }),
    vars: {
      done: {},
      watched: {},
      inspired: [],
      alarms: [],
      thisTurn: { unseen: [], provoked: [], fellBack: [] },
      thisPhase: newPhase(),
    },
    stack: [{ kind: 'startRound' }],
  };
}
