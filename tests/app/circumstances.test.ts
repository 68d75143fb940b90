import { describe, expect, test } from 'vitest';
import { emptyField, reckon, suited } from '../../src/app/calculator/match-up';
import { SHIPPED } from '../suite/games';

const shipped = (id) => SHIPPED.find((it) => it.id === id);

describe('the calculator', () => {
  const attackIn = (id, attacker, defender, terms = {}) => {
    const field = emptyField(shipped(id).ruleset);
    const fighters = [attacker, defender].map((it) => ({
      strength: 99,
      terrain: field.ruleset.openGround,
      leader: '',
      ...it,
    }));
    return reckon(field, suited(field, { fighters, distance: 1, evade: false, ...terms })).attack as any;
  };
  const [foot, archers] = [{ type: 'medium-infantry' }, { type: 'archers' }];
  const rulesOf = ({ preview }) => JSON.stringify(preview.reasons);

  test('A4.13, A4.21, A6.2: cards add dice to those whom they order, and a move costs a shot a die', () => {
    expect(attackIn('skirmish', foot, foot, { given: { card: 'press-the-melee' } }).preview.dice.count).toBe(6);
    expect(attackIn('skirmish', foot, foot, { given: { card: 'gallop' } }).refused.key).toBe('no.suchOrder');
    expect(attackIn('skirmish', archers, foot, { distance: 2 }).preview.dice.count).toBe(2);
    expect(attackIn('skirmish', archers, foot, { distance: 2, given: { moved: true } }).preview.dice.count).toBe(1);
  });

  test.each([
    ['skirmish', 'medium-infantry', 'leader'],
    ['crossroads', 'light-horse', 'general'],
  ])('%s: a lone leader can be attacked', (id, type, leader) => {
    const { forecast } = attackIn(id, { type }, { type: leader });
    expect(forecast.state.board.pieces[1].type).toBe(leader);
  });

  test('N6.2: a defender who faces away is charged in the rear', () => {
    const regulars = { type: 'regulars' };
    const [front, rear] = [0, 3].map((turned) =>
      attackIn('crossroads', regulars, { ...regulars, turned }, { given: { charges: true } }),
    );
    expect(rulesOf(rear)).toMatch(/rear/);
    expect(rulesOf(front)).not.toMatch(/rear/);
  });

  test('M7.2, M9.1: a charge and a special attack each count', () => {
    const [knight, spearman] = [{ type: 'knight' }, { type: 'spearman' }];
    expect(rulesOf(attackIn('hill-field', knight, spearman))).not.toMatch(/M7\.2/);
    expect(rulesOf(attackIn('hill-field', knight, spearman, { given: { charged: true } }))).toMatch(/M7\.2/);
    expect(attackIn('hill-field', knight, spearman, { given: { manner: 'knock-out' } }).forecast.action.how).toBe(
      'knock-out',
    );
  });
});
