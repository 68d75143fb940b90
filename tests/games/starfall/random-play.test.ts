import { describe, expect, test } from 'vitest';
import { seeded } from '../../../src/engine/chance/chance';
import { Play } from '../../../src/engine/rules/runner';
import { checkScenario } from '../../../src/formats/scenario-file';
import starfall from '../../../src/games/starfall';
import { isOpen } from '../../../src/games/starfall/rules/field';

const GAMES = 40;

/** Left to itself, a random player seldom finds a battle; this one mobilizes onto units and never trades an order. */
function eager(play, { choices, side }, luck) {
  const attacks = choices.filter(({ order, hex }) => order === 'mobilize' && !isOpen(play, hex, side));
  const builds = choices.filter(({ order, hex }) => order === 'build' && hex === play.survey.homes[side]);
  const marches = choices.filter(({ order, hex }) => order === 'mobilize' && play.survey.prizes.includes(hex));
  const deeds = choices.filter(({ kind }) => kind !== 'draw');
  const wanted = [[attacks, builds, marches][luck.below(3)], deeds, choices].find((list) => list.length > 0);
  return wanted[luck.below(wanted.length)];
}

/** What is wrong with a position between orders. */
function faults(play) {
  const { board, rules, map } = play;
  const found = [];
  for (const hex of map.grid.hexes) {
    const here = play.piecesAt(hex);
    const { limit, airOnly } = rules.terrain[play.terrainAt(hex)];
    if (here.length > limit) found.push('S1.1: over the limit');
    if (airOnly && here.some(({ type }) => rules.units[type].kind === 'ground')) found.push('S1.1: in a Rift');
    if (here.some(({ side }) => side !== here[0].side)) found.push('S8.1: both sides in a hex');
  }
  for (const side of [0, 1]) {
    const count = ['deck', 'hand', 'discards'].reduce((sum, zone) => sum + board.zones[`${zone}-${side}`].length, 0);
    if (count !== 20) found.push('S6.7: a card is still in play');
    if (board.tracks.credits[side] < 0) found.push('S3.3: in debt');
  }
  return found;
}

describe.each(Object.entries(starfall.scenarios))('%s', (_, file) => {
  test('under any options, every order leaves a lawful position', () => {
    let battles = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const luck = seeded(seed);
      const options = Object.fromEntries(Object.keys(starfall.options).map((name) => [name, luck.below(2) === 0]));
      const { setting } = checkScenario(starfall, { ...file, options });
      const play = new Play(setting, starfall.setup(setting), luck);
      for (let pending; (pending = play.advance());) {
        if (pending.step.kind === 'revealOrder') expect(faults(play), `seed ${seed}`).toEqual([]);
        const action = eager(play, pending, luck);
        if (action.kind === 'attack') battles++;
        play.answer(pending, action);
      }
      expect(faults(play), `seed ${seed}`).toEqual([]);
    }
    expect(battles).toBeGreaterThanOrEqual(GAMES);
  });
});
