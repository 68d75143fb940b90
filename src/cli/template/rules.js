import {
  because,
  beginPhase,
  beginRound,
  endBattle,
  enemyOf,
  isLastRound,
  NOWHERE,
  sideAhead,
  SIDES,
  text,
  who,
} from 'hexfield/game';

const FACES = [1, 2, 3, 4, 5, 6];
const PASS = { kind: 'pass' };

function fighters({ board }, side) {
  return board.pieces.filter((piece) => piece.side === side && piece.hex !== NOWHERE);
}

/** B1.1, B1.4 */
export const startTurn = {
  run(turn, { side }) {
    const left = SIDES.map((each) => fighters(turn, each).reduce((sum, { strength }) => sum + strength, 0));
    if (left.includes(0) || (side === 0 && isLastRound(turn))) {
      endBattle(turn, sideAhead(left), [because('B1.4', 'log.left', { first: left[0], second: left[1] })]);
    } else {
      if (side === 0) beginRound(turn);
      turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
      beginPhase(turn, 'walk');
      turn.next({ kind: 'walk', side }, { kind: 'strike', side }, { kind: 'turn', side: enemyOf(side) });
    }
  },
};

/** B1.2 */
export const walk = {
  side: (_at, { side }) => side,
  choices: (at, { side }) => [PASS, ...fighters(at, side).map(({ id }) => id)],
  actors: {
    choices: (at, _step, piece) =>
      at.map.grid
        .around(at.piece(piece).hex)
        .flatMap((to) => (at.piecesAt(to)[0] ? [] : [{ kind: 'walk', piece, to }])),
    of: (action) => (action.kind === 'walk' ? action.piece : undefined),
  },
  answer(turn, _step, action) {
    if (action.kind === 'walk') {
      turn.emit({ kind: 'move', pieces: [action.piece], path: [action.to], manner: 'march' });
      turn.explain?.(because('B1.2', 'log.walk', { unit: { piece: action.piece }, to: { hex: action.to } }));
    }
    beginPhase(turn, 'strike');
  },
  prompt: () => because('B1.2', 'ask.walk'),
  offer(at, _step, action) {
    if (action.kind === 'pass') return { label: text('choice.pass'), picks: [] };
    const label = text('choice.walk', { from: { hex: at.piece(action.piece).hex }, to: { hex: action.to } });
    return { label, picks: [{ piece: action.piece }, { hex: action.to }], tone: 'move' };
  },
  refuse: () => because('B1.2', 'refuse.walk'),
};

/** B1.3 */
function fight(turn, action) {
  const [unit, target] = [turn.piece(action.piece), turn.piece(action.target)];
  turn.emit({ kind: 'combat', side: unit.side, from: unit.hex, to: target.hex });
  turn.explain?.(because('B1.3', 'log.strike', { unit: who(unit), target: who(target) }));
  const count = turn.rules.units[unit.type].dice;
  const meanings = FACES.map((face) => (face >= turn.rules.hitOn ? 'hit' : 'miss'));
  const dice = turn.roll({
    die: 'plain',
    count,
    meanings,
    side: unit.side,
    purpose: text('roll.strike'),
    rule: 'B1.3',
  });
  const strength = Math.max(0, target.strength - dice.filter((die) => die === 'hit').length);
  if (strength < target.strength) turn.emit({ kind: 'strength', piece: target.id, strength, was: target.strength });
  if (strength === 0) turn.emit({ kind: 'leave', piece: target.id, zone: 'lost' });
  turn.emit({ kind: 'combatEnd' });
}

export const strike = {
  side: (_at, { side }) => side,
  choices: (at, { side }) => [
    PASS,
    ...fighters(at, side).flatMap(({ id, hex }) =>
      fighters(at, enemyOf(side))
        .filter((enemy) => at.map.grid.distance(hex, enemy.hex) === 1)
        .map((enemy) => ({ kind: 'strike', piece: id, target: enemy.id })),
    ),
  ],
  answer(turn, _step, action) {
    if (action.kind === 'strike') fight(turn, action);
  },
  prompt: () => because('B1.3', 'ask.strike'),
  offer(at, _step, action) {
    if (action.kind === 'pass') return { label: text('choice.pass'), picks: [] };
    const { piece, target } = action;
    const label = text('choice.strike', { from: { hex: at.piece(piece).hex }, to: { hex: at.piece(target).hex } });
    const dice = text('tag.dice', { count: at.rules.units[at.piece(piece).type].dice });
    const tags = [{ kind: 'odds', hex: at.piece(target).hex, text: dice }];
    return {
      label,
      picks: [{ piece }, { piece: target }],
      tone: 'attack',
      combat: true,
      preview: { reasons: [] },
      tags,
    };
  },
};
