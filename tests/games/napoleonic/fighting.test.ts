import { expect, test } from 'vitest';
import { seeded } from '../../../src/engine/chance/chance';
import { logLines } from '../../../src/engine/text/log';
import { Play } from '../../../src/engine/rules/runner';
import { wordingOf } from '../../../src/engine/text/wording';
import napoleonic from '../../../src/games/napoleonic';
import { faultsIn } from '../../../src/testing/words';
import { settingFor } from './battle';

// Random players seldom come to blows, so these start at close quarters and attack whenever they can.

const TYPES = [
  'militia',
  'regulars column',
  'guard square',
  'light-horse',
  'light-horse',
  'heavy-horse',
  'foot-guns',
  'horse-guns',
];

function crowdedField(luck) {
  const hexes = 'IJKLM'.split('').flatMap((file) => [1, 2, 3, 4, 5, 6].map((row) => `${file}${row}`));
  const take = () => hexes.splice(luck.below(hexes.length), 1)[0];
  const army = () => Object.fromEntries([...TYPES, 'general', 'general'].map((type) => [take(), type]));
  const terrain = { lake: [take()], wood: [take()], village: [take()], hill: [take()] };
  return settingFor({ blue: army(), red: army(), terrain, bare: true, rounds: 5 });
}

function faultsOfBoard({ board, map }) {
  const here = board.pieces.filter(({ hex }) => hex >= 0);
  const units = here.filter(({ type }) => type !== 'general');
  const fallen = (side) => board.pieces.filter((it) => it.side === side && it.type !== 'general' && it.hex < 0).length;
  return [
    units.some((unit) => units.some((other) => other !== unit && other.hex === unit.hex)) && 'two units in a hex',
    here.some((piece) => units.some(({ hex, side }) => hex === piece.hex && side !== piece.side)) &&
      'a general among enemies',
    here.some(({ hex, strength }) => map.terrain[hex] === 'lake' || strength <= 0) && 'a piece drowned or spent',
    board.pieces.some(({ props }) => props.pips < 0) && 'PIPs overspent',
    String(board.tracks.eliminated) !== String([fallen(1), fallen(0)]) && 'losses miscounted',
  ].filter(Boolean);
}

test('N1.4, N1.6, N4.2: through 60 close fights the board stays lawful, and every choice has its own clicks and words', () => {
  const wording = wordingOf(napoleonic);
  const cited = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const luck = seeded(seed);
    const setting = crowdedField(luck);
    const [events, offers]: any[][] = [[], []];
    const play = new Play(setting, napoleonic.setup(setting), luck, events);
    for (let pending; (pending = play.advance());) {
      const { question, step, choices } = pending;
      const faults = faultsOfBoard(play);
      if (step.kind !== 'orders') {
        const made = choices.map((choice) => question.offer(play, step, choice));
        const clicks = made.map(({ picks, label }) => JSON.stringify(picks.length > 0 ? picks : label));
        if (new Set(clicks).size < clicks.length) faults.push('two choices take the same clicks');
        offers.push(made, question.prompt(play, step));
      }
      if (faults.length > 0) expect(faults, `seed ${seed}`).toEqual([]);
      const attacks = choices.filter(({ kind }) => kind === 'fire' || kind === 'charge');
      const among =
        attacks.length > 0 ? attacks : step.kind === 'orders' && luck.below(3) === 0 ? choices.slice(-1) : choices;
      play.answer(pending, among[luck.below(among.length)]);
    }
    expect(faultsIn([events, logLines(events).map(({ text }) => text), offers], wording), `seed ${seed}`).toEqual([]);
    const marks = events.filter(({ kind }) => kind === 'combat' || kind === 'combatEnd').map(({ kind }) => kind);
    expect(marks, `seed ${seed}`).toEqual(marks.map((_, index) => (index % 2 ? 'combatEnd' : 'combat')));
    for (const { rule } of events) cited.add(rule);
  }
  const fates = ['N8.5', 'N9.3', 'N9.4', 'N9.5', 'N9.6', 'N10.1', 'N11.1', 'N11.3', 'N11.4', 'N12.2', 'N12.3', 'N13.4'];
  expect(fates.filter((rule) => !cited.has(rule))).toEqual([]);
});
