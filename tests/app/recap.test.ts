import { expect, test } from 'vitest';
import { recapFor } from '../../src/app/play/recap';
import { melee } from '../games/ancients/position';

/** South attacks F5 from F6. It gives what North is then told, by message key. */
function recapOf(battle, ...steps) {
  battle.order('F6');
  battle.choose('finish');
  const moves = steps.map(([choice, dice]) => {
    const [{ side }, from] = [battle.decision, battle.events.length];
    return { side, events: battle.choose(choice, dice).events.slice(from) };
  });
  const opening = { side: -1, events: [{ kind: 'turn', number: 1, side: 0 }] };
  return recapFor([opening, ...moves], 1).map(({ text }) => text.key);
}

test('A3.4: the recap tells of a banner won', () => {
  const told = recapOf(melee('heavy-infantry', '1 medium-infantry'), ['attack F6 F5'], ['stand', 'MLLLL']);
  expect(told).toEqual(expect.arrayContaining(['declare.attack', 'loss.destroyed', 'banner']));
  expect(told).not.toContain('read.table');
});

test('A7.3, A9.4: the recap tells of a blocked retreat and a battle back, each before its loss', () => {
  const battle = melee('heavy-infantry', 'medium-infantry', { lake: ['E4', 'F4'] });
  const told = recapOf(battle, ['attack F6 F5'], ['stand', 'FLLLL'], ['battleBack', 'HLLL']);
  expect(told.slice(-4)).toEqual(['retreat.blocked', 'loss', 'declare.battleBack', 'loss']);
});
