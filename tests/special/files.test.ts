import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withArmyMirrored, withoutPieces } from '../../src/app/workshop/draft/forces';
import { reframed, withHoles } from '../../src/app/workshop/draft/hexes';
import { scenarioAt } from '../../src/app/workshop/draft/starts';
import { flawsIn, viewOf } from '../../src/app/workshop/draft/view';
import { describeTrigger, specialMarks } from '../../src/engine';
import { startMatch } from '../../src/engine/record/match';
import { scoreHistoryOf } from '../../src/engine/replay/score-history';
import { Timeline } from '../../src/engine/replay/timeline';
import { examine } from '../../src/formats/scenario-check';
import { checkScenario, writeScenario } from '../../src/formats/scenario-file';
import { openingSpeaker } from '../../src/library/play';
import { fileOf, GAMES, Story } from './field';

const [ANCIENTS, NAPOLEONIC] = GAMES;
const { ruleset } = ANCIENTS;
const WAITING = [{ group: 'relief' }];
const win = [{ win: 'north' }];
const enter = [{ enter: 'relief', at: ['G1'] }];
const told = (found) => found.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n');

test.each([
  [{ when: { lost: 'heor' }, then: win }, 'when.lost: Unknown piece, group, side or type "heor". Did you mean "hero"?'],
  [{ when: { rund: 2 }, then: win }, 'when.rund: Unknown key "rund". Did you mean "round"?'],
  [{ when: { side: 'south' }, then: win }, 'when: This waits for nothing.'],
  [{ when: { held: ['A5'] }, then: win }, 'when.side: This is missing. "held" needs it.'],
  [{ when: { reached: ['Z9'] }, then: win }, 'reached.0: Z9 is off the map'],
  [{ when: { chosen: true, side: 'north' }, then: win, secret: 'north' }, 'A secret cannot be chosen'],
  [{ then: [{ enter: 'relif', at: ['A5'] }] }, 'enter: Unknown group "relif". Did you mean "relief"?'],
  [{ then: enter, secret: 'south' }, 'A secret of "south" can enter only that side’s pieces.'],
  [{ then: [{ score: 1 }] }, 'then.0.side: This is missing.'],
  [{ then: [{ score: 1, win: 'north' }] }, 'This has both "score" and "win".'],
  [{ then: [{ terrain: 'forrest', at: ['A5'] }] }, 'Did you mean "forest"?'],
  [{ then: [{ unit: { dyce: 2 } }] }, 'unit.dyce: Unknown field "dyce". Did you mean "dice"?'],
  [{ then: [{ unit: { dice: 'many' } }] }, 'unit.dice: Expected a number, not "many".'],
  [{ then: [{ unit: { dice: 500 } }] }, 'unit.dice: 500 is too large'],
  [{ then: [{ unit: { arm: 'elephant' } }] }, '"arm" cannot change during a battle.'],
  [{ then: [{ rules: { fireDice: { runing: 1 } } }] }, 'rules.fireDice.runing: Unknown field'],
])('%j is refused', (trigger, message) => {
  expect(told(examine(ruleset, fileOf(ANCIENTS, [trigger], WAITING)).problems)).toContain(message);
});

test('a piece needs a hex or a group, and a hand needs a game with cards', () => {
  expect(told(examine(ruleset, fileOf(ANCIENTS, [], [{}])).problems)).toBe('pieces.6.hex: This is missing.');
  const hand = fileOf(NAPOLEONIC, [{ then: [{ hand: 1, side: 'south' }] }]);
  expect(told(examine(NAPOLEONIC.ruleset, hand).problems)).toContain('This game has no hands of cards.');
});

test('X6.1: a replay’s chart of strength is the same with an ambush to come as without', () => {
  const strengths = (triggers, waiting) => {
    const { record } = startMatch(checkScenario(ruleset, fileOf(ANCIENTS, triggers, waiting)).setting, { seed: 1 });
    return scoreHistoryOf(new Timeline(record, record.head), undefined)[0].strength;
  };
  expect(strengths([{ when: { round: 5 }, then: enter, secret: 'north' }], WAITING)).toEqual(strengths([], []));
});

describe('validate warns of', () => {
  const warned = (triggers, waiting = [], more = {}) =>
    told(examine(NAPOLEONIC.ruleset, { ...fileOf(NAPOLEONIC, triggers, waiting), ...more }).warnings);

  test('a trigger that can never fire', () => {
    expect(warned([{ when: { round: 13 }, then: win }])).toBe(
      'triggers.0: This trigger can never fire: the battle is over by round 12, and it waits for round 13.',
    );
    expect(
      warned([
        { when: { round: 3 }, then: win },
        { when: { round: 4 }, then: win },
      ]),
    ).toMatch(/^triggers.1: .* by round 3/);
    expect(warned([{ when: { exited: 'hero' }, then: win }])).toContain('no exit ever opens');
    expect(warned([{ when: { lost: 'south', count: 4 }, then: win }])).toContain('there are only 3');
    const map = { columns: 9, rows: 9, terrain: { lake: ['C5'] } };
    expect(warned([{ when: { reached: ['C5'] }, then: win }], [], { map })).toContain('they can stand in only 0');
  });

  test('a group that never enters', () => {
    expect(warned([], WAITING)).toBe(
      'pieces.6.group: The group "relief" never enters: no trigger that can fire enters it.',
    );
    expect(warned([{ when: { round: 13 }, then: enter }], WAITING)).toContain('"relief" never enters');
    expect(warned([{ when: { round: 12 }, then: enter }], WAITING)).toBe('');
  });

  test('an exit, an objective or an entry where nobody can stand, and an end at the start', () => {
    const map = { columns: 9, rows: 9, terrain: { lake: ['C5'] } };
    const inLake = (effect, waiting = []) => warned([{ then: [effect] }], waiting, { map });
    expect(inLake({ exit: ['C5'] })).toContain(
      'Nobody can leave by this exit: no piece that it is for can stand in C5.',
    );
    expect(inLake({ exit: ['C5', 'C6'] })).toBe('');
    expect(inLake({ objective: ['C5'] })).toContain('Nobody can hold this objective');
    expect(inLake({ enter: 'relief', at: ['C5'] }, WAITING)).toContain('none of its pieces can stand in C5.');
    expect(warned([{ then: win }])).toContain('This ends the battle as it begins.');
  });

  test('a loop', () => {
    const pair = [
      { id: 'a', when: { after: 'b' }, then: win },
      { id: 'b', when: { after: 'a' }, then: win },
    ];
    expect(warned(pair)).toContain('it is in a loop, where triggers[0] waits for triggers[1] waits for triggers[0].');
    expect(warned([{ when: { lost: 'relief' }, then: enter }], WAITING)).toContain('in a loop');
    const feeding = { when: { score: 1, side: 'north' }, then: [{ score: 1, side: 'north' }], repeat: true };
    expect(warned([feeding])).toContain('This trigger is a loop');
  });
});

test('every example in the manual is read, and put into words', () => {
  const manual = readFileSync('docs/special-rules.md', 'utf8');
  const examples = [...manual.matchAll(/```json\n(\{[^`]*)```/g)].map(([, text]) => JSON.parse(`[${text}]`));
  expect(examples).toHaveLength(13);
  const pieces = [
    { id: 'consul', side: 'south', type: 'leader', hex: 'F7' },
    { id: 'sacred-band', side: 'south', type: 'heavy-infantry', hex: 'G7' },
    { group: 'ambush' },
  ];
  const words = examples.flatMap((triggers) => {
    const { setting } = checkScenario(ruleset, fileOf(ANCIENTS, triggers, pieces));
    return setting.scenario.triggers.map((trigger) => openingSpeaker(setting)(describeTrigger(setting, trigger).text));
  });
  expect(words).toContain('Once the battle has cost “Consul” (Leader): Victory goes to North.');
  expect(words).toContain('Taking all of B2 and C2 at once scores 3 for South, once and for good.');
  expect(words).toContain('The ground at F5 and G5 is special: it ends a move; most dice in close combat set to 2.');
  expect(words.join()).not.toMatch(/[{}]|undefined/);
});

test('each rule marks its hexes, for its side', () => {
  const then = [...enter, { exit: ['A9'], for: 'hero' }, { terrain: 'lake', at: ['C3'] }];
  const story = new Story(ANCIENTS, [{ when: { reached: ['C7'], side: 'south' }, then }], WAITING);
  const marks = () =>
    specialMarks(story.setting, story.board).map(({ kind, hexes, side, active }) => [
      kind,
      story.setting.map.grid.label(hexes[0]),
      side,
      active,
    ]);
  expect(marks()).toEqual([
    ['trigger', 'C7', 0, false],
    ['enter', 'G1', 1, false],
    ['exit', 'A9', 0, false],
    ['terrain', 'C3', -1, false],
  ]);
  story.move(0, 'C7');
  expect(marks()).toEqual([['exit', 'A9', 0, true]]);
});

describe('the workshop’s tools', () => {
  const triggers = [
    { when: { reached: ['C7', 'I7'], by: 'hero' }, then: [{ enter: 'relief', at: ['I2'] }], secret: 'north' },
    { when: { round: 5 }, then: [{ unit: { traits: ['fierce'] }, at: ['B2'] }] },
  ];
  const draft = checkScenario(ruleset, fileOf(ANCIENTS, triggers, WAITING)).setting.scenario;
  const flaws = (scenario) => flawsIn(ruleset, scenario).map(({ path }) => path.join('.'));

  test('write them out whole', () => expect(JSON.parse(writeScenario(draft))).toEqual(draft));

  test('shift their hexes with the map', () => {
    const shifted = reframed(ruleset, draft, { columns: 10, rows: 9 }, { column: 1, row: 0 });
    expect(shifted.triggers).toEqual(
      JSON.parse(JSON.stringify(triggers).replace('C7', 'D7').replaceAll('"I', '"J').replace('B2', 'C2')),
    );
    expect(shifted.pieces.at(-1)).toEqual(draft.pieces.at(-1));
  });

  test('keep a rule that loses all its hexes, or its piece, as a problem to mend', () => {
    const cut = withHoles(ruleset, draft, ['I7', 'I2'], true);
    expect([cut.triggers[0].when.reached, flaws(cut)]).toEqual([['C7'], ['triggers.0.then.0.at.0']]);
    const bereft = withoutPieces(draft, ({ id }) => id === 'hero');
    expect([bereft.triggers, flaws(bereft)]).toEqual([triggers, ['triggers.0.when.by']]);
  });

  test('mirror an army and leave those who wait', () => {
    for (const side of [0, 1]) {
      const { scenario } = withArmyMirrored(viewOf(ruleset, draft), side);
      expect([scenario.triggers, scenario.pieces.filter(({ hex }) => !hex)]).toEqual([triggers, [draft.pieces.at(-1)]]);
    }
  });

  test('start from a position with what is in force and what is to come', () => {
    const exit = { exit: ['A9'], side: 'south' };
    const story = new Story(
      ANCIENTS,
      [
        { when: { round: 2 }, then: [{ score: 1, side: 'north' }, exit], lasts: 4 },
        { when: { round: 5 }, then: enter },
      ],
      WAITING,
    );
    const later = scenarioAt(story.setting, story.toRound(3).board);
    expect(later.triggers).toEqual([
      { then: [exit], lasts: 3 },
      { when: { round: 3 }, then: enter },
    ]);
    expect([later.pieces.at(-1).group, flaws(later)]).toEqual(['relief', []]);
  });

  test('X2.1: start from the middle of an arrival with the rest of the group still to enter', () => {
    const arrival = [{ enter: 'relief', at: ['A5', 'B5', 'C5'] }];
    const story = new Story(ANCIENTS, [{ then: arrival }], [...WAITING, ...WAITING]);
    const later = scenarioAt(story.setting, story.place('A5').board);
    expect(later.triggers).toEqual([{ then: arrival }]);
    expect(later.pieces.slice(6).map(({ hex }) => hex)).toEqual(['A5', undefined]);
  });
});
