import { describe, expect, test } from 'vitest';
import { melee, roll, shot } from './position';

// Every cell and note of the reference sheet's two tables. The columns are the six faces of the die (A1.5).

const FACES = ['L', 'M', 'H', 'S', 'F', 'K'];

function cells(table) {
  return table.flatMap(([target, ...row]) => row.map((cell, column) => [target, FACES[column], cell]));
}

/** What became of the piece at F5, which had so many blocks. */
function outcome(battle, blocks) {
  if (battle.asked === 'flags') battle.choose('ignore 0');
  if (battle.asked === 'retreat') return 'retreat';
  return ['-', 'hit'][blocks - battle.blocks('F5')];
}

/** A lone leader who is missed may stop after one hex; one who must retreat may not. */
function fate(battle) {
  if (battle.banners.south > 0) return 'hit';
  expect(battle.asked).toBe('leaderEvades');
  return battle.ways.includes('E4') ? '-' : 'retreat';
}

describe('A6.3: ranged combat', () => {
  // prettier-ignore
  test.each(cells([
    ['auxilia',         'hit', '-',   '-',   '-', 'retreat', '-'],
    ['medium-infantry', '-',   'hit', '-',   '-', 'retreat', '-'],
    ['heavy-infantry',  '-',   '-',   'hit', '-', 'retreat', '-'],
  ]))('against %s, %s: %s', (target, face, cell) => {
    expect(outcome(shot('auxilia + leader', target).fire('F7', 'F5', `${face}S`), 4)).toBe(cell);
  });

  test.each(cells([['leader', '-', '-', '-', '-', 'retreat', 'hit']]))('against a lone %s, %s: %s', (_, face, cell) => {
    expect(fate(shot('archers', 'leader').fire('F7', 'F5', `${face}S`))).toBe(cell);
  });

  test.each(FACES)('against a leader with a unit, %s never strikes him, and only a flag moves him', (face) => {
    const battle = shot('archers', 'auxilia + leader').fire('F7', 'F5', face === 'L' ? 'LS LL' : `${face}S`);
    if (face === 'F') battle.choose('ignore 0').choose('fallBack E4');
    expect(battle.at(face === 'F' ? 'E4' : 'F5')).toMatch(/auxilia \+ leader$/);
  });

  test('note 1, A11.4: a lone leader who is missed evades one, two or three hexes towards his edge', () => {
    const { ways } = shot('archers', 'leader').fire('F7', 'F5', 'LS');
    expect(ways).toEqual(['D2', 'E2', 'E3', 'E4', 'F2', 'F3', 'F4', 'G2', 'G3']);
  });

  test.each([
    ['KK', '2 auxilia'],
    ['KS', '2 auxilia + leader'],
  ])('note 2, A11.1: after hits on his unit, %s leaves %s', (check, left) => {
    expect(shot('archers', 'auxilia + leader').fire('F7', 'F5', `LL ${check}`).at('F5')).toBe(left);
  });

  test('note 3, A2.3: warriors may ignore one flag at full strength only', () => {
    expect(shot('archers', 'warriors').fire('F7', 'F5', 'FF').choices).toEqual(['ignore 0', 'ignore 1']);
    expect(shot('archers', '3 warriors').fire('F7', 'F5', 'FS').asked).toBe('retreat');
  });

  test.each(['heavy-chariots', 'elephants'])('A2.5, A10.4: %s cancel nothing against fire from horses', (target) => {
    expect(shot('horse-archers', target).fire('F7', 'F5', 'HS').blocks('F5')).toBe(1);
  });
});

describe('A7.2: close combat', () => {
  // prettier-ignore
  test.each(cells([
    ['2 auxilia',         'hit', '-',   '-',   'hit', 'retreat', 'hit'],
    ['2 medium-infantry', '-',   'hit', '-',   'hit', 'retreat', 'hit'],
    ['2 heavy-infantry',  '-',   '-',   'hit', 'hit', 'retreat', 'hit'],
    ['2 heavy-cavalry',   '-',   '-',   'hit', 'hit', 'retreat', 'hit'],
    ['2 heavy-chariots',  '-',   '-',   'hit', '-',   'retreat', 'hit'],
    ['2 elephants',       '-',   '-',   'hit', '-',   'retreat', 'hit'],
  ]))('against %s, %s: %s', (target, face, cell) => {
    const misses = target === '2 auxilia' ? 'MM' : 'LL';
    const rampage = target === '2 elephants' && face === 'F' ? ' MM' : '';
    expect(outcome(melee('auxilia + leader', target).attack('F6', 'F5', face + misses + rampage), 2)).toBe(cell);
  });

  test.each(cells([['leader', '-', '-', '-', '-', 'retreat', 'hit']]))('against a lone %s, %s: %s', (_, face, cell) => {
    expect(fate(melee('auxilia', 'leader').attack('F6', 'F5', `${face}LL`))).toBe(cell);
  });

  test.each(FACES)('against a leader with a unit, %s never strikes him, and only a flag moves him', (face) => {
    const check = 'HSK'.includes(face) ? ' LL' : '';
    const battle = melee('auxilia + leader', 'heavy-infantry + leader').attack('F6', 'F5', `${face}LL${check}`);
    if (face === 'F') battle.choose('ignore 0').choose('fallBack E4');
    expect(battle.at(face === 'F' ? 'E4' : 'F5')).toMatch(/heavy-infantry \+ leader$/);
  });

  test('chariots ignore one sword hit and no more; elephants ignore them all (A2.5, A10.3)', () => {
    expect(melee('auxilia', 'heavy-chariots').attack('F6', 'F5', 'SSL').blocks('F5')).toBe(1);
    expect(melee('auxilia', 'elephants').attack('F6', 'F5', 'SSS').blocks('F5')).toBe(2);
  });

  test('note 1, A11.4: a lone leader who is missed evades one, two or three hexes towards his edge', () => {
    const { ways } = melee('auxilia', 'leader').attack('F6', 'F5', 'LSH');
    expect(ways).toEqual(['D2', 'E2', 'E3', 'E4', 'F2', 'F3', 'F4', 'G2', 'G3']);
  });

  test.each([
    ['KK', '2 auxilia'],
    ['FK', '2 auxilia + leader'],
  ])('note 2, A11.1: after hits on his unit, %s leaves %s', (check, left) => {
    expect(melee('auxilia', 'auxilia + leader').attack('F6', 'F5', `LSH ${check}`).at('F5')).toBe(left);
  });

  test.each([
    ['attached', 'auxilia + leader', {}, 1],
    ['alone beside it', 'auxilia', { south: { F7: 'leader' } }, 1],
    ['with a neighbour', 'auxilia', { south: { G6: 'archers + leader' } }, 1],
    ['two hexes away', 'auxilia', { south: { F8: 'leader' } }, 0],
    ['beside the target only', 'auxilia', { south: { E4: 'leader' } }, 0],
    ['of the enemy beside it', 'auxilia', { north: { G5: 'leader' } }, 0],
  ])('note 3: helmets, with a leader %s', (_, attacker, others, hits) => {
    expect(melee(attacker, 'heavy-infantry', others).attack('F6', 'F5', 'KLL').blocks('F5')).toBe(4 - hits);
  });

  test.each(['light-infantry', 'archers', 'slingers', 'light-cavalry', 'horse-archers', '2 light-chariots'])(
    'note 4: the swords of %s miss',
    (attacker) => {
      expect(melee(attacker, 'heavy-infantry').attack('F6', 'F5', 'SS').blocks('F5')).toBe(4);
    },
  );

  test('note 5, A10.2: each sword hit by elephants is rolled once more', () => {
    expect(melee('elephants', 'heavy-infantry').attack('F6', 'F5', 'SSLLL SL').blocks('F5')).toBe(1);
  });

  test.each(['heavy-cavalry', 'heavy-chariots'])(
    'note 6, A10.4: against %s, elephants ignore one hit and may ignore one flag',
    (attacker) => {
      const battle = melee(attacker, 'elephants').attack('F6', 'F5', 'HHFF');
      expect([battle.blocks('F5'), battle.choices]).toEqual([1, ['ignore 0', 'ignore 1']]);
    },
  );

  test('note 7, A2.3: warriors may ignore one flag at full strength only', () => {
    expect(melee('auxilia', 'warriors').attack('F6', 'F5', roll(3, 'FF')).choices).toEqual(['ignore 0', 'ignore 1']);
    expect(melee('auxilia', '3 warriors').attack('F6', 'F5', roll(3, 'F')).asked).toBe('retreat');
  });
});

describe('A14.5: how the sheet is read', () => {
  test('its attacker is whoever rolls, so a leader helps a battle back', () => {
    const battle = melee('heavy-infantry', 'auxilia + leader').attack('F6', 'F5', 'MMMMM');
    expect(battle.choose('battleBack', 'KKL').blocks('F6')).toBe(2);
  });

  test('attacking elephants cancel a heavy hit of cavalry battling back, and may ignore a flag', () => {
    const battle = melee('elephants', 'heavy-cavalry').attack('F6', 'F5', 'LLLL').choose('battleBack', 'HFLL');
    expect([battle.blocks('F6'), battle.choices]).toEqual([2, ['ignore 0', 'ignore 1']]);
  });

  test('the hit that elephants ignore is a heavy one, never a helmet', () => {
    expect(melee('heavy-cavalry + leader', 'elephants').attack('F6', 'F5', 'KLLL').blocks('F5')).toBe(1);
  });

  test('light chariots are hit by the light face, not the heavy', () => {
    expect(melee('auxilia', 'light-chariots').attack('F6', 'F5', 'LHH').blocks('F5')).toBe(2);
  });

  test('war machines use the fire table', () => {
    expect(shot('war-machine', 'medium-infantry').fire('F7', 'F5', 'MS').blocks('F5')).toBe(3);
  });
});

describe('the options', () => {
  test('A14.1: chained swords go on for as long as they come', () => {
    const battle = melee('elephants', 'heavy-infantry', { options: { elephantRerollChain: true } });
    expect(battle.attack('F6', 'F5', 'SSLLL SL L').blocks('F5')).toBe(1);
  });

  test('A14.2: a leader who ignores flags still dies on a helmet, and his unit still retreats', () => {
    const options = { loneLeaderIgnoresFlags: true };
    expect(shot('archers', 'leader', { options }).fire('F7', 'F5', 'FK').banners.south).toBe(1);
    expect(shot('archers', 'leader', { options }).fire('F7', 'F5', 'FF').ways).toContain('E4');
    expect(shot('archers', 'auxilia + leader', { options }).fire('F7', 'F5', 'FS').asked).toBe('flags');
  });

  test('A14.3: elephants without helmets still kill a lone leader, and other units keep theirs', () => {
    const options = { elephantNoHelmets: true };
    expect(melee('elephants', 'leader', { options }).attack('F6', 'F5', 'K').banners.south).toBe(1);
    expect(melee('auxilia + leader', 'auxilia', { options }).attack('F6', 'F5', 'KMM').blocks('F5')).toBe(3);
  });

  test.each([
    ['2 light-chariots', 2],
    ['light-cavalry', 4],
  ])('A14.4: with the option, two swords from %s leave %i blocks', (attacker, left) => {
    const battle = melee(attacker, 'auxilia', { options: { lightChariotSwords: true } });
    expect(battle.attack('F6', 'F5', 'SS').blocks('F5')).toBe(left);
  });
});
