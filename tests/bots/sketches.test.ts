// A piece that is moved in thought must come to what the rules make of the same move.
import { expect, test } from 'vitest';
import { act } from '../../src/engine/record/match';
import { pendingOf } from '../../src/engine/rules/reduce';
import { fightsAfter } from '../../src/games/ancients/ai/orders';
import { Sketch as Battle } from '../../src/games/ancients/ai/sketch';
import { effects } from '../../src/games/ancients/rules/command';
import { Fray } from '../../src/games/medieval/ai/fray';
import { Sketch as Fight } from '../../src/games/medieval/ai/sketch';
import { sees } from '../../src/games/medieval/rules/sight';
import { reaches } from '../../src/games/starfall/ai/outlook';
import { routesOf } from '../../src/games/starfall/rules/field';
import { moveOf, playedBy, playOf, settingFor } from './seat';

test('Ancients: a sketch in which a piece has tried every move is worth what the move made is', async () => {
  let [match, compared] = [playedBy('greedy', await settingFor('hydaspes'), 3) as any, 0];
  while (compared < 12) {
    const { side, step, choices } = pendingOf(match.setting, match.state) as any;
    const [action, at] = [moveOf('greedy', match), playOf(match)];
    match = act(match, action);
    if (action.kind !== 'move' || step.last || match.state.board.turn.side !== side) continue;
    const [sketch, piece] = [new Battle(at, side, side).underOrders(), at.piece(action.piece)];
    for (const { to } of [...choices.filter((it) => it.piece === piece.id), action]) {
      sketch.suppose(piece, to, effects(at), fightsAfter(at, piece, to, effects(at)));
      sketch.worth();
    }
    expect(sketch.worth()).toBeCloseTo(new Battle(playOf(match), side, side).underOrders().worth(), 6);
    compared++;
  }
});

test('Medieval: a sketch in which a man has gone about is worth what one with him there from the start is', async () => {
  const match = playedBy('greedy', await settingFor('greenwood-ford'), 1);
  // Later in a turn, a bowman keeps his shot for a man who is only thought to be beside him.
  match.state = { ...match.state, board: { ...match.board, phase: 'fire' } };
  const at = playOf(match);
  const [sketch, { grid }] = [new Fight(at, 0, 0), at.map];
  const { stand } = sketch.of(at.board.pieces.find(({ side, hex }) => side === 0 && hex >= 0))!;
  for (const hex of grid.within(stand.hex, 4).filter((it) => at.piecesAt(it).length === 0)) {
    sketch.fray.shift(stand, hex, stand.kneels);
    const there = playOf(match);
    there.board.pieces[stand.fighter.man.id].hex = hex;
    expect(sketch.worth()).toBeCloseTo(new Fight(there, 0, 0).worth(), 6);
  }
});

test.each(['greenwood-ford', 'hill-field', 'river-castle'])(
  'M5.3: in %s, a line that is clear in thought is clear by the rules',
  async (id) => {
    const at = playOf(playedBy('greedy', await settingFor(id), 0));
    const fray = new Fray(at, 0, Infinity);
    const wrong = fray.men.slice(0, 8).flatMap(({ hex: from }) =>
      at.map.grid.hexes.filter((to) => {
        const line = fray.land.lineBetween(from, to);
        return to !== from && Boolean(line && fray.isClear(line)) !== sees(at, from, to);
      }),
    );
    expect(wrong).toEqual([]);
  },
);

test('S3.1: a unit reaches in thought just the hexes that the rules let it', async () => {
  const at = playOf(playedBy('greedy', await settingFor('the-fallen-star'), 2));
  for (const unit of at.board.pieces.filter(({ hex }) => hex >= 0))
    expect(new Set(at.map.grid.hexes.filter((hex) => reaches(at, unit, hex)))).toEqual(
      new Set(routesOf(at, unit).map(({ hex }) => hex)),
    );
});
