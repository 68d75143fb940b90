import { describe, expect, test } from 'vitest';
import { stagedOdds } from '../../../src/engine/odds/staged-odds';
import { battle, settingFor } from './battle';

const paths = (b) => [...new Set(b.actions.map(({ path }) => path.map((hex) => b.grid.label(hex)).join(' ')))];
const columns = (b) => b.cells.map((cell) => cell[0]).join('');

describe('declaring', () => {
  test.each([
    ['heavy-horse', 'light-horse', true],
    ['heavy-horse', 'regulars square', true],
    ['heavy-horse shaken', 'regulars', false],
    ['regulars', 'regulars', true],
    ['regulars column', 'foot-guns', true],
    ['regulars', 'general', true],
    ['regulars', 'light-horse', false],
    ['regulars square', 'regulars', false],
    ['regulars shaken', 'general', false],
    ['horse-guns', 'regulars', false],
  ])('N6.1: %s charging %s', (unit, target, may) => {
    const b = battle({ blue: { G5: unit }, red: { F4: target } });
    expect(b.charges('G5')).toEqual(may ? ['F4'] : []);
    if (!may) expect(b.refusal(b.unit('G5'), 'F4')).toMatch(/^N(6.1|4.5)/);
  });

  test('N6.1: the target’s own hex counts against the move', () => {
    const reaches = (unit, hex) => battle({ blue: { G7: unit }, red: { [hex]: 'regulars' } }).charges('G7').length > 0;
    expect([reaches('regulars', 'G5'), reaches('regulars column', 'G5')]).toEqual([false, true]);
    expect([reaches('light-horse', 'G4'), reaches('light-horse', 'G3')]).toEqual([true, false]);
  });

  test('N1.6, N6.1: cavalry charges neither into nor through a village or wood; infantry charges into them', () => {
    for (const terrain of ['village', 'wood']) {
      const b = battle({
        blue: { G5: 'heavy-horse', F5: 'regulars' },
        red: { F4: 'regulars' },
        terrain: { [terrain]: ['F4'] },
      });
      expect([b.charges('G5'), b.charges('F5')]).toEqual([[], ['F4']]);
      for (const unit of ['heavy-horse', 'regulars column']) {
        const layout = { blue: { G5: unit }, red: { G3: 'regulars' }, terrain: { [terrain]: ['F4', 'G4'] } };
        expect(battle(layout).charges('G5')).toEqual([]);
      }
    }
  });

  test('N6.1: only the last two hexes of the path may be enemy front hexes', () => {
    const charge = (other) =>
      battle({ blue: { D5: 'light-horse south-east' }, red: { G5: 'regulars south-west', ...other } }).charges('D5');
    expect(charge({})).toContain('G5');
    expect(charge({ E4: 'regulars south-west' })).not.toContain('G5');
    expect(charge({ F4: 'regulars south-west' })).toContain('G5');
    expect(charge({ D4: 'regulars south-west' })).toContain('G5');
  });

  test('N6.2: the charger chooses its path, and the last hex decides front or flank', () => {
    const declared = () =>
      battle({ blue: { E5: 'heavy-horse north-east' }, red: { G5: 'regulars south-west' } }).declare('E5', 'G5');
    expect(paths(declared())[0]).toBe('E4 F4 G5');
    expect(paths(declared())).toContain('F5 G5');
    const b = declared();
    b.roll(1, 1, 1, 1).act(b.actions[0]);
    expect([b.unit('E5').at, b.tests[0]]).toEqual(['F4', 8]);
    expect(b.log).toContain('N6.5 Regulars, not charged from the front, could only stand.');
  });

  test('N6.2: against a lone general the charger completes its path, and stays steady', () => {
    const b = battle({ blue: { D5: 'light-horse south-east' }, red: { F5: 'general' } }).charge('D5', 'E5', 'F5');
    expect([b.unit('D5').at, b.unit('D5').shaken, b.general('F5').at, b.asking]).toEqual(['F5', false, 'I5', 'orders']);
  });
});

describe('reactions', () => {
  test('N6.3: only a steady evader, with two steps on the map, may evade', () => {
    const asked = (target, hex = 'G5', from = 'F5') => {
      const b = battle({ blue: { [from]: 'heavy-horse south-east' }, red: { [hex]: `${target} south-west` } });
      b.roll(20).charge(from, hex);
      b.dice = [];
      return b.asking === 'evade';
    };
    expect([asked('light-horse'), asked('horse-guns')]).toEqual([true, true]);
    expect([asked('light-horse shaken'), asked('heavy-horse'), asked('foot-guns')]).toEqual([false, false, false]);
    expect(asked('light-horse', 'M1', 'L1')).toBe(false);
  });

  test('N6.3: the first step must leave room for the second, and a unit evades once a turn', () => {
    const blue = { F5: 'heavy-horse south-east', I7: 'heavy-horse' };
    const b = battle({ blue, red: { G5: 'light-horse south' }, terrain: { lake: ['G3', 'H3', 'H4'] } });
    expect(b.charge('F5', 'G5').answer('evade').hexes('fallBack')).toEqual(['G6', 'H5']);
    b.answer('fallBack', 'H5').answer('fallBack', 'I5').roll(1).charge('I7', 'I5');
    expect(b.asking).toBe('react');
  });

  test.each([
    [16, 'F3'],
    [20, 'lost'],
  ])('N6.4: after a test of %i the charger takes the hex, with no melee', (die, at) => {
    const b = battle({ blue: { G5: 'heavy-horse' }, red: { F4: 'regulars' } })
      .roll(die)
      .charge('G5', 'F4');
    if (b.asking === 'fallBack') b.answer('fallBack', 'F3');
    expect([b.unit('F4').at, b.unit('G5').at, b.unit('G5').shaken, b.cells]).toEqual([at, 'F4', false, []]);
  });

  test.each([
    ['heavy-horse', 'G7', 'regulars', ['formSquare', 'closingFire', 'stand']],
    ['heavy-horse', 'G7', 'regulars column', ['formSquare', 'closingFire', 'stand']],
    ['heavy-horse', 'G6', 'regulars', ['closingFire', 'stand']],
    ['regulars column', 'G7', 'regulars', ['closingFire', 'stand']],
    ['heavy-horse', 'G7', 'regulars square', ['closingFire', 'stand']],
    ['heavy-horse', 'G7', 'foot-guns', ['closingFire', 'stand']],
    ['light-horse', 'G7', 'heavy-horse', ['countercharge', 'stand']],
  ])('N6.5: the reactions to %s from %s, of %s', (unit, from, target, kinds) => {
    const b = battle({ blue: { [from]: unit }, red: { G5: target } })
      .roll(1)
      .charge(from, 'G5');
    expect([b.decision.side, b.kinds()]).toEqual([1, kinds]);
  });

  test('N6.5, N7.1: a square formed in time turns the melee round', () => {
    const b = battle({ blue: { G7: 'heavy-horse' }, red: { G5: 'regulars' } });
    b.roll(1, 4, 1).charge('G7', 'G5').answer('formSquare');
    expect([b.unit('G5').formation, b.cells]).toEqual(['square', ['C 2', 'F 2']]);
  });

  const underFire = (...dice) =>
    battle({ blue: { G5: 'heavy-horse + general', F5: 'heavy-horse', H4: 'general' }, red: { F4: 'regulars' } })
      .roll(1, ...dice)
      .charge('G5', 'F4')
      .answer('accompany')
      .answer('closingFire');

  test('N6.5: a charger that loses less than 2 SP, or passes its test, goes on to the melee', () => {
    expect(columns(underFire(2, 1, 6))).toBe('DGB');
    const b = underFire(4, 15, 1, 6);
    expect([b.tests[1], columns(b)]).toEqual([15, 'DGB']);
  });

  test('N6.5, N9.3: closing fire can kill the charger’s general, and any failure ends the charge', () => {
    const b = underFire(6, 12);
    expect([b.general('G5').at, b.cells, b.asking]).toEqual(['lost', ['D 3*'], 'orders']);
    expect(b.unit('G5')).toMatchObject({ at: 'G5', strength: 10, shaken: true });
  });

  test('N6.5: closing fire is given once a turn, at the charger’s hex alone', () => {
    const b = battle({ blue: { G5: 'heavy-horse', F5: 'heavy-horse + general' }, red: { F4: 'regulars' } });
    b.roll(1, 6, 12).charge('G5', 'F4').answer('closingFire');
    expect([b.unit('F5').strength, b.general('F5').at]).toEqual([13, 'F5']);
    b.roll(1, 1, 6).charge('F5', 'F4').answer('stay');
    expect(b.log).toContain('N6.5 Regulars stood to receive the charge.');
  });

  test('N6.5, N7.6: a countercharge gains a shift, and blows both sides’ horses', () => {
    const met = (reaction) =>
      battle({ blue: { G5: 'light-horse' }, red: { F4: 'heavy-horse 9' } })
        .roll(1, 2, 2)
        .charge('G5', 'F4')
        .answer(reaction);
    expect([columns(met('stand')), met('stand').unit('F4').shaken]).toEqual(['FE', false]);
    const b = met('countercharge');
    expect([columns(b), b.unit('F4').shaken, b.unit('G5').shaken, b.unit('F4').at]).toEqual(['FF', true, true, 'F4']);
  });
});

describe('melee', () => {
  /** The columns of one exchange. The target passes its test and stands. */
  function exchange({ blue, red, ...layout }) {
    const b = battle({ ...layout, blue, red })
      .roll(1, 1, 1, 1)
      .charge('G5', 'F4');
    for (const kind of ['accompany', 'stand', 'stand']) if (b.kinds().includes(kind)) b.answer(kind);
    b.dice = [];
    return columns(b);
  }

  test.each([
    ['regulars', 'regulars', 'ED'],
    ['regulars', 'regulars square', 'FB'],
    ['regulars column', 'regulars column', 'FE'],
    ['regulars column', 'regulars square', 'GB'],
    ['regulars', 'foot-guns', 'EB'],
    ['light-horse', 'regulars', 'FB'],
    ['light-horse', 'regulars column', 'FB'],
    ['light-horse', 'regulars square', 'CF'],
    ['light-horse', 'light-horse', 'FE'],
    ['heavy-horse 10', 'foot-guns', 'GB'],
    ['heavy-horse', 'regulars square', 'CF'],
    ['heavy-horse 7', 'heavy-horse', 'FG'],
  ])('N7.1, N7.4: %s charging %s read columns %s', (unit, target, read) => {
    expect(exchange({ blue: { G5: unit }, red: { F4: target } })).toBe(read);
  });

  test('N7.2: a shaken unit loses a multiplier, keeps a divider, and shifts left', () => {
    expect(exchange({ blue: { G5: 'regulars' }, red: { F4: 'regulars column shaken' } })).toBe('EC');
    expect(exchange({ blue: { G5: 'light-horse' }, red: { F4: 'regulars shaken' } })).toBe('FA');
  });

  test.each([
    ['a general on each side', { blue: { G5: 'militia + general' }, red: { F4: 'militia + general' } }, 'ED'],
    ['a flank', { red: { F4: 'militia south-west' } }, 'FC'],
    ['the rear', { red: { F4: 'militia north' } }, 'FC'],
    ['cover', { terrain: { wood: ['F4'] } }, 'CC'],
    ['uphill', { terrain: { hill: ['F4'] } }, 'CC'],
    ['hill to hill', { terrain: { hill: ['F4', 'G5'] } }, 'DC'],
    ['two supports, which count once', { blue: { F5: 'militia', G4: 'militia south-west' } }, 'EC'],
    ['a shaken support', { blue: { F5: 'militia shaken' } }, 'DC'],
    ['a support facing away', { blue: { F5: 'militia south' } }, 'DC'],
    ['support for the target', { red: { G4: 'militia' } }, 'DD'],
  ])('N7.3: shifts for %s', (_, { blue, red, terrain }: any, read) => {
    expect(exchange({ blue: { G5: 'militia', ...blue }, red: { F4: 'militia', ...red }, terrain })).toBe(read);
  });

  test('N7.3: a product of 0 starts at A, and no shift leaves the table', () => {
    expect(exchange({ blue: { G5: 'heavy-horse' }, red: { F4: 'militia 1 + general' } })).toBe('GB');
    expect(exchange({ blue: { G5: 'heavy-horse' }, red: { F4: 'militia 1 north shaken' } })).toBe('GA');
  });

  const lines = (blue, red, ...dice) =>
    battle({ blue: { G5: blue }, red: { F4: red } })
      .roll(1, ...dice)
      .charge('G5', 'F4')
      .answer('stand');

  test('N7.5: on equal results both stay', () => {
    const b = lines('regulars', 'regulars', 3, 3);
    expect([b.unit('G5').at, b.unit('F4').at, b.unit('F4').shaken, b.tests.length]).toEqual(['G5', 'F4', false, 1]);
  });

  test('N7.5: a beaten charger tests less the difference, and falls back or routs', () => {
    const b = lines('regulars', 'regulars', 1, 5, 14).answer('fallBack', 'G6');
    expect([b.tests[1], b.unit('G5').at, b.unit('G5').shaken, b.unit('F4').at]).toEqual([7, 'G6', true, 'F4']);
    expect(lines('regulars', 'regulars', 1, 5, 15).unit('G5').at).toBe('lost');
  });

  test('N7.1, N7.5, N7.6: both strike together; a unit at 0 routs, and the survivor does not test', () => {
    const b = lines('militia 4', 'militia 1', 1, 6);
    expect([b.cells, b.unit('F4').at, b.unit('G5').strength, b.unit('G5').at]).toEqual([
      ['C 1', 'A 1*'],
      'lost',
      3,
      'F4',
    ]);
    const both = lines('militia 1', 'militia 1', 4, 4);
    expect([both.unit('F4').at, both.unit('G5').at]).toEqual(['lost', 'lost']);
  });

  test('N7.6, N4.8: cavalry that wins takes the hex with the general who leads it, and is shaken', () => {
    const b = battle({ blue: { G7: 'heavy-horse + general' }, red: { G5: 'regulars' } });
    b.roll(1, 4, 1, 20).charge('G7', 'G5').answer('accompany').answer('stand');
    expect([b.unit('G7').at, b.unit('G7').shaken, b.general('G7').at]).toEqual(['G5', true, 'G5']);
  });

  test('N9.5: only the star rolled against his own unit kills a general', () => {
    const b = battle({ blue: { G5: 'regulars + general' }, red: { F4: 'regulars + general' } });
    b.roll(1, 4, 6).charge('G5', 'F4').answer('accompany').answer('stand');
    expect([b.cells, b.general('G5').at, b.general('F4').at]).toEqual([['F 4', 'E 4*'], 'lost', 'F4']);
    expect([b.general('G5').pips, b.kinds()]).toEqual([0, ['finish']]);
  });
});

describe('odds', () => {
  const staged = (layout, from, to, evade?): any => {
    const setting = settingFor({ ...layout, bare: true });
    return stagedOdds(setting, setting.map.grid.parse(from), setting.map.grid.parse(to), evade);
  };

  test('heavy horse against the rear of guns, worked by hand', () => {
    // The guns need 8 + 2 − 4 = 6 and are lost on a 10 or more. Otherwise column G beats their column B, or ties on a 1 against a 5 or 6.
    // Shaken (7 to 9), they read column A and never tie. Beaten guns rout.
    const { pieces, estimated } = staged({ blue: { G5: 'heavy-horse' }, red: { F4: 'foot-guns north' } }, 'G5', 'F4');
    expect(estimated).toBeNull();
    expect(pieces.find(({ piece }) => piece === 1).destroyed).toBeCloseTo(1 - (6 / 20) * (1 / 6) * (2 / 6), 12);
  });

  test('a charger counts as forced back only when it is beaten, wherever it ends', () => {
    const { pieces } = staged({ blue: { G7: 'heavy-horse' }, red: { G5: 'light-horse' } }, 'G7', 'G5');
    // After a countercharge it is column G against F, and the heavy horse suffer more in 9 throws of 36.
    // Shaken light horse (11 to 13 on the d20) read column C, and win only on a 6 against a 1.
    const { displaced, destroyed } = pieces.find(({ piece }) => piece === 0);
    expect(displaced + destroyed).toBeCloseTo((10 / 20) * (9 / 36) + (3 / 20) * (1 / 36), 12);
  });

  test('an evade costs nobody anything, and an attack that cannot be made is refused with the reason', () => {
    const layout = { blue: { G7: 'heavy-horse' }, red: { G5: 'light-horse' } };
    expect(staged(layout, 'G7', 'G5', true).pieces.map(({ hurt, displaced }) => [hurt, displaced])).toEqual([
      [0, 1],
      [0, 0],
    ]);
    expect(staged({ ...layout, blue: { G7: 'regulars column' } }, 'G7', 'G5').refused.key).toBe('no.footCharge');
    expect(staged(layout, 'G7', 'G6').refused.key).toBe('no.pair');
  });

  test.each([
    ['fire', 'foot-guns', 'G7', 'light-horse', 'G5'],
    ['type', 'heavy-horse', 'G7', 'regulars', 'G5'],
    ['shaken', 'heavy-horse', 'G7', 'light-horse shaken', 'G5'],
    ['room', 'heavy-horse', 'L2', 'light-horse', 'M1'],
    ['general', 'heavy-horse', 'G7', 'general', 'G5'],
  ])('N6.3, N11.2: odds with an evade say why there can be none (%s)', (why, attacker, from, defender, to) => {
    const { refused } = staged({ blue: { [from]: attacker }, red: { [to]: defender } }, from, to, true);
    expect(refused.key).toBe(`no.evade.${why}`);
    expect(battle({}).say(refused)).not.toContain('no.evade');
  });
});
