import { describe, expect, test } from 'vitest';
import { cardsIn, NOBODY, specialMarks } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { stagedOdds } from '../../src/engine/odds/staged-odds';
import { reduce } from '../../src/engine/rules/reduce';
import { checkScenario } from '../../src/formats/scenario-file';
import { flagsIgnorable } from '../../src/games/ancients/rules/nerve';
import { activeOf } from '../../src/games/medieval/rules/men';
import { factorsOf } from '../../src/games/napoleonic/rules/shots';
import { fileOf, GAMES, Story } from './field';

const [HERO, FOE, CHIEF, SECOND, FIRST_WAITING] = [0, 1, 2, 3, 6];
const [ANCIENTS, NAPOLEONIC, MEDIEVAL, STARFALL] = GAMES;
const always = (...then) => [{ then }];
const RELIEF = [{ group: 'relief' }, { group: 'relief' }];

describe.each(GAMES)('$id', (game) => {
  const { unit, ground, tables } = game;
  /** What the rules read now, which must be what they would read in the same game saved and opened again. */
  const read = (story, { read: figure }) => {
    expect(figure(story.afresh)).toBe(figure(story.play));
    return figure(story.play);
  };

  test('X4.1: a special unit has its own figures, and no other of its type does', () => {
    const own = new Story(game, always({ unit: unit.change, for: 'hero' }));
    const other = new Story(game, always({ unit: unit.change, for: 'second' }));
    expect([read(own, unit), read(other, unit)]).toEqual([unit.changed, unit.plain]);
    expect(own.log[0]).toMatch(/^X4.1 For Hero: [\w ]+ \+\d\.$/);
  });

  test('X1.4, X1.7: once a battle, when its side chooses, for one turn', () => {
    const when = { chosen: true, side: 'south' };
    const story = new Story(game, [{ when, then: [{ unit: unit.change, for: 'hero' }], lasts: 'turn' }]);
    const asked = () => story.pending.step.kind === 'specialChoice';
    story.until(asked).answer({ kind: 'keepRule' });
    expect(read(story, unit)).toBe(unit.plain);
    story.until(asked).answer({ kind: 'useRule' });
    expect([story.round, read(story, unit)]).toEqual([2, unit.changed]);
    story.until(() => asked() || story.round === 4);
    expect([story.round, read(story, unit)]).toEqual([4, unit.plain]);
  });

  test('X4.2: a leader’s ability bears on friends near him, while he lives', () => {
    const story = new Story(game, always({ unit: unit.change, near: 'chief', within: 1 }));
    expect(read(story, unit)).toBe(unit.plain);
    expect(read(story.move(CHIEF, 'D5'), unit)).toBe(unit.changed);
    expect([FOE, CHIEF].map((id) => story.board.pieces[id].own)).toEqual([undefined, undefined]);
    expect(read(story.lose(CHIEF), unit)).toBe(unit.plain);
  });

  test('X4.3: special ground acts differently in its own hexes', () => {
    const [here, there] = [ground.hex, 'B8'].map(
      (hex) => new Story(game, always({ ground: ground.change, at: [hex] })),
    );
    expect([read(here, ground), read(there, ground)]).toEqual([ground.changed, ground.plain]);
  });

  test('X5.1: terrain is built, and taken away again', () => {
    const paint = (round, terrain) => ({ when: { round }, then: [{ terrain, at: [ground.hex] }] });
    const story = new Story(game, [paint(2, ground.terrain), paint(3, game.ruleset.openGround)]);
    const figures = [1, 2, 3].map((round) => read(story.toRound(round), ground));
    expect(figures).toEqual([ground.plain, ground.painted, ground.plain]);
    expect(story.log.filter((line) => line.startsWith('X5.1'))).toHaveLength(2);
  });

  test('X5.2, X1.7: the tables change for a time, or until another rule lifts the change', () => {
    const weather = { id: 'storm', when: { round: 2 }, then: [{ rules: tables.change }] };
    const lifted = { when: { round: 4 }, then: [{ lift: 'storm' }] };
    for (const triggers of [[{ ...weather, lasts: 2 }], [weather, lifted]]) {
      const story = new Story(game, triggers);
      const figures = [1, 2, 3, 4].map((round) => read(story.toRound(round), unit));
      expect(figures).toEqual([unit.plain, tables.changed, tables.changed, unit.plain]);
      expect(story.log.at(-1)).toBe('X1.7 A special rule has ended: “Storm”.');
    }
  });

  test('X3.2: an objective scores only while it is held', () => {
    const story = new Story(game, always({ objective: ['C7', 'D8'], points: 2 }));
    expect(story.move(HERO, 'C7').scores).toEqual([2, 0]);
    expect(story.move(FOE, 'D8').scores).toEqual([2, 2]);
    expect(specialMarks(story.setting, story.board).map(({ holder }) => holder)).toEqual([0, 1]);
    expect(story.move(HERO, 'H7').scores).toEqual([0, 2]);
  });

  test('X3.2: a majority is more than the enemy holds', () => {
    const story = new Story(game, always({ objective: ['C7', 'G3', 'H7'], need: 'most' }));
    expect(story.move(HERO, 'C7').scores).toEqual([1, 0]);
    expect(story.move(FOE, 'G3').scores).toEqual([0, 0]);
    expect(story.move(SECOND, 'H7').scores).toEqual([1, 0]);
  });

  test('X3.2: a group of objectives is kept once all of it is taken, by the side that it is for', () => {
    const story = new Story(
      game,
      always({ objective: ['C7', 'H7'], need: 'all', keep: true, points: 3, side: 'south' }),
    );
    expect(story.move(FOE, 'C7').move(4, 'H7').scores).toEqual([0, 0]);
    expect(story.move(FOE, 'G2').move(4, 'A1').move(HERO, 'C7').scores).toEqual([0, 0]);
    expect(story.move(SECOND, 'H7').scores).toEqual([3, 0]);
    expect(story.move(HERO, 'B8').toRound(2).scores).toEqual([3, 0]);
  });

  test('X1.2, X2.1: reinforcements enter as their side’s turn begins, where their owner chooses', () => {
    const when = { round: 2, side: 'north' };
    const story = new Story(game, [{ when, then: [{ enter: 'relief', at: ['G1', 'H1', 'I9'] }] }], RELIEF);
    expect([story.where(FIRST_WAITING), story.scores]).toEqual(['waiting', [0, 0]]);
    story.until(() => story.pending.step.kind === 'specialPlace');
    expect([story.round, story.pending.side, story.offered]).toEqual([2, 1, ['G1', 'H1']]);
    expect(story.board.turn.side).toBe(game === STARFALL ? NOBODY : 1);
    story.place('H1');
    // Only Starfall's units share a hex, so elsewhere the second has no choice.
    if (game === STARFALL) story.place('G1');
    expect([6, 7].map((id) => story.where(id))).toEqual(['H1', 'G1']);
  });

  test('X2.2: pieces that find no room wait for the next round', () => {
    const story = new Story(game, [{ when: { round: 1 }, then: [{ enter: 'relief', at: ['I9'] }] }], [RELIEF[0]]);
    expect(story.log.at(-1)).toMatch(/^X2.2 There was no room/);
    expect(story.move(SECOND, 'C8').where(FIRST_WAITING)).toBe('waiting');
    expect(story.toRound(2).where(FIRST_WAITING)).toBe('I9');
  });

  test('X1.3: a roll is made once a round until it succeeds', () => {
    const trigger = { when: { round: 2, roll: 5 }, then: [{ enter: 'relief', at: ['G1'] }] };
    const story = new Story(game, [trigger], [RELIEF[0]], [4, 5, 6]);
    expect([2, 3, 4].map((round) => story.toRound(round).where(FIRST_WAITING))).toEqual(['waiting', 'G1', 'G1']);
    expect(story.dice).toEqual([6]);
  });

  test('X1.2, X6.1: an ambush is sprung by the side that reaches its hex', () => {
    const when = { reached: ['C7', 'G3'], side: 'south' };
    const ambush = { when, then: [{ enter: 'relief', at: ['B7'] }], secret: 'north', say: 'They break cover.' };
    const story = new Story(game, [ambush], [{ ...RELIEF[0], name: 'Mago' }]);
    expect(story.move(FOE, 'G3').log).toEqual([]);
    expect(story.move(HERO, 'C7').log).toEqual([
      'X6.1 A secret of North is out.',
      'X1.1 They break cover.',
      'X2.1 Mago entered at B7.',
    ]);
  });

  test('X2.1, X2.4: a whole army deploys within a zone before anything else', () => {
    const file = fileOf(game, always({ enter: 'army', at: ['A8', 'B8', 'C8', 'D8'] }));
    const pieces = file.pieces.map(({ hex, ...piece }) => ({
      ...piece,
      ...(piece.side === 'south' ? { group: 'army' } : { hex }),
    }));
    const story = new Story(game, [], [], [], { ...file, pieces });
    expect([story.pending.side, story.offered]).toEqual([0, ['A8', 'B8', 'C8', 'D8']]);
    story.place('D8').place('A8').place('B8').toRound(2);
    expect([HERO, CHIEF, SECOND].map((id) => story.where(id))).toEqual(['D8', 'A8', 'B8']);
    expect([story.board.outcome, story.scores]).toEqual([null, [0, 0]]);
  });

  test('X2.3: an exit takes its side’s units off for points, and they are not lost', () => {
    const story = new Story(game, [
      ...always({ exit: ['H2', 'C7'], side: 'south', points: 2 }),
      { when: { lost: 'hero' }, then: [{ win: 'north' }] },
      { when: { exited: 'south', count: 2 }, then: [{ win: 'south' }] },
    ]);
    expect(story.move(FOE, 'C7').where(FOE)).toBe('C7');
    expect([story.move(HERO, 'H2').where(HERO), story.toRound(2).scores]).toEqual(['exited', [2, 0]]);
    expect(story.log.at(-1)).toBe('X2.3 Hero left by the exit at H2, which scored 2 for South.');
    expect(story.move(SECOND, 'H2').board.outcome.winner).toBe(0);
  });

  test('X2.4: a side that has marched off is judged by the score, unless it can build more', () => {
    const story = new Story(game, always({ exit: ['H2'], for: 'south', points: 1 }));
    expect(story.move(CHIEF, 'H2').move(HERO, 'H2').board.outcome).toBeNull();
    expect(story.move(SECOND, 'H2').board.outcome?.winner).toBe(game === STARFALL ? undefined : 0);
  });

  test('X3.4: a limit of rounds ends the battle before anyone acts in the next', () => {
    const story = new Story(game, [{ when: { round: 3 }, then: [{ end: 'draw' }] }]).toRound(3);
    expect([story.round, story.pending, story.board.outcome.winner]).toEqual([3, undefined, NOBODY]);
  });

  test('X3.3: sudden death', () => {
    const story = new Story(game, [{ when: { lost: 'chief' }, then: [{ win: 'north' }] }]);
    expect(story.lose(FOE).board.outcome).toBeNull();
    expect(story.lose(CHIEF).board.outcome.winner).toBe(1);
  });

  test.each([
    [3, 1, 'X3.3 Victory goes to North: decisive.'],
    [2, 1, 'X3.4 South scored 0, and North 2.'],
    [-1, NOBODY, 'X3.4 South scored 0, and North 0.'],
  ])('X3.1, X3.3, X3.4: after two rounds, a score of %i decides how the battle ends', (score, winner, last) => {
    const story = new Story(game, [
      { when: { round: 1 }, then: [{ score, side: 'north' }] },
      { id: 'dusk', when: { round: 3 }, then: [], say: 'Night falls.' },
      { when: { after: 'dusk', side: 'north', lead: 3 }, then: [{ win: 'north', grade: 'decisive' }] },
      { when: { after: 'dusk' }, then: [{ end: 'score' }] },
    ]).toRound(9);
    expect([story.round, story.board.outcome.winner, story.log.at(-1)]).toEqual([3, winner, last]);
  });

  test('X1.6: a rule repeats each round, and each time that it is met anew', () => {
    const story = new Story(game, [
      { when: { round: 2, until: 3 }, then: [{ score: 1, side: 'north' }], repeat: true },
      { when: { reached: ['C7'], by: 'hero' }, then: [{ score: 1, side: 'south' }], repeat: true },
    ]);
    expect(story.move(HERO, 'C7').toRound(2).scores).toEqual([1, 1]);
    expect(story.move(HERO, 'H7').toRound(4).move(HERO, 'C7').scores).toEqual([2, 2]);
  });
});

describe('X5.3: a hand grows and shrinks', () => {
  const hands = (game, round) => {
    const changes = [
      { hand: 2, side: 'south' },
      { hand: -1, side: 'north' },
    ];
    const { board } = new Story(game, [{ when: { round: 1 }, then: changes }]).toRound(round);
    return ['hand-0', 'hand-1'].map((zone) => cardsIn(board, zone).length);
  };
  test('in Ancients, from a command of 4', () => expect(hands(ANCIENTS, 2)).toEqual([6, 3]));
  // Each has drawn four cards in place of its orders, and discarded down to its limit.
  test('in Starfall, from a limit of 6', () => expect(hands(STARFALL, 2)).toEqual([8, 5]));
});

test.each([ANCIENTS, STARFALL])('$id: a card calls reinforcements when its side plays it', (game) => {
  const card = game === STARFALL ? 'build' : new Story(game, []).pending.choices[0].card;
  const trigger = { when: { card, side: 'south' }, then: [{ enter: 'relief', at: ['G1'] }] };
  const story = new Story(game, [trigger], [RELIEF[0]]);
  const played = () => story.events.some((event) => event.card?.face === card && event.card.seenBy === 'all');
  expect(story.where(FIRST_WAITING)).toBe('waiting');
  story.until(() => story.where(FIRST_WAITING) === 'G1' || story.round > 1);
  expect([played(), story.round, story.where(FIRST_WAITING)]).toEqual([true, 1, 'G1']);
});

describe('odds and the log count special rules', () => {
  const settingWith = (game, triggers, rules?) =>
    checkScenario(game.ruleset, { ...fileOf(game, triggers), rules }).setting;
  const hexes = ({ map }) => ['E5', 'E4'].map((hex) => map.grid.parse(hex));
  const foeOdds = (setting) => stagedOdds(setting, ...hexes(setting)).pieces.find(({ piece }) => piece === FOE);

  test('A7.2: one die hits medium infantry on its class and on swords', () => {
    expect(foeOdds(settingWith(ANCIENTS, always({ unit: { dice: 1 }, for: 'hero' }))).hurt).toBeCloseTo(2 / 6);
  });

  test('N5.7: the third column does harm on four faces', () => {
    expect(foeOdds(settingWith(NAPOLEONIC, always({ ground: { cover: true }, at: ['E4'] }))).hurt).toBeCloseTo(4 / 6);
  });

  test('a Medieval hero fights as if his profile said so', () => {
    const special = foeOdds(settingWith(MEDIEVAL, always({ unit: { att: 30 }, near: 'chief', within: 2 })));
    expect(special).toEqual(foeOdds(settingWith(MEDIEVAL, [], { profiles: { spearman: { att: 30 } } })));
    expect(special.hurt).toBeGreaterThan(foeOdds(settingWith(MEDIEVAL, [])).hurt);
  });

  test.each([ANCIENTS, NAPOLEONIC, MEDIEVAL])('$id: a combat cites them after its headline', (game) => {
    const setting = settingWith(game, always({ unit: game.unit.change, for: 'hero' }));
    const { state, action } = game.ruleset.stage(setting, ...hexes(setting));
    const { events } = reduce(setting, state, action, seeded(1));
    const cues = events.slice(events.findIndex(({ kind }) => kind === 'combat')).filter(({ kind }) => kind === 'cue');
    expect(cues[1]).toMatchObject({ rule: 'X4.1', pieces: [HERO] });
  });
});

test('A9.1: a special unit ignores flags', () => {
  const { play } = new Story(ANCIENTS, always({ unit: { ignoresFlags: 2 }, for: 'foe' }));
  expect(flagsIgnorable(play, { roller: HERO, target: FOE, how: 'attack' })).toBe(2);
});

test('N5.5: a special unit shoots farther, and X4.4: no figure goes past its limits', () => {
  const { play } = new Story(
    NAPOLEONIC,
    always({ unit: { range: '+1', move: '-5', traits: '+drilled' }, for: 'hero' }),
  );
  expect(factorsOf(play, play.piece(HERO))).toEqual([1, 1]);
  expect(play.piece(HERO).own).toEqual({ range: 1, move: 0, traits: ['drilled'] });
});

test('N2.2: a general who enters commands his group, and one who leaves hands his units on', () => {
  const group = [
    { group: 'relief', side: 'south' },
    { group: 'relief', side: 'south', type: 'general' },
  ];
  const story = new Story(NAPOLEONIC, always({ enter: 'relief', at: ['B8'] }, { exit: ['H8'], for: 'chief' }), group);
  const generals = () => [HERO, FIRST_WAITING].map((id) => story.board.pieces[id].props.general);
  expect(generals()).toEqual([CHIEF, 7]);
  story.move(CHIEF, 'H8');
  expect(generals()).toEqual([7, 7]);
});

test('X2.1: a man who enters is at once among those who can act', () => {
  const triggers = [{ when: { round: 2 }, then: [{ enter: 'relief', at: ['A3', 'B3'] }] }];
  const story = new Story(MEDIEVAL, triggers, [{ group: 'relief' }]);
  story.until(() => story.pending.step.kind === 'specialPlace');
  const isReady = () => activeOf(story.play, 1).some(({ id }) => id === FIRST_WAITING);
  expect(isReady()).toBe(false);
  story.place('A3');
  expect(isReady()).toBe(true);
});

test('M20.1: a barricade is built by entering, and cleared with the terrain', () => {
  const triggers = [
    ...always({ enter: 'works', at: ['F5'] }),
    { when: { round: 2 }, then: [{ terrain: 'clear', at: ['F5'] }] },
  ];
  const story = new Story(MEDIEVAL, triggers, [{ group: 'works', type: 'barricade' }]);
  expect([1, 2].map((round) => MEDIEVAL.ground.read(story.toRound(round).play))).toEqual([4, 1]);
});
