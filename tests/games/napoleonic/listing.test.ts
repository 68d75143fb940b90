import { expect, test } from 'vitest';
import { seeded } from '../../../src/engine/chance/chance';
import { Play } from '../../../src/engine/rules/runner';
import { columnLabel } from '../../../src/hex/labels';
import { settingFor } from './battle';

const BLUE = { G6: 'light-horse + general', H6: 'regulars shaken', E6: 'foot-guns', F5: 'regulars' };
const RED = { F4: 'regulars', E4: 'militia', H4: 'foot-guns', I4: 'general', E2: 'heavy-horse' };

/** What Blue's five pieces may do in Fire and in Orders, and the work of finding it, with so many of Red's far off. */
function listing(farOff: number) {
  const crowd = Array.from({ length: farOff }, (_, at) => [
    `${columnLabel(at % 40)}${30 + Math.floor(at / 40)}`,
    'militia',
  ]);
  const red = { ...RED, ...Object.fromEntries(crowd) };
  const setting = settingFor({ blue: BLUE, red, bare: true, map: { columns: 40, rows: 80 } });
  const play = new Play(setting, setting.ruleset.setup(setting), seeded(1));
  let distances = 0;
  const { grid } = setting.map;
  const measure = grid.distance.bind(grid);
  grid.distance = (from, to) => (distances++, measure(from, to));
  const fire = play.advance()!;
  const shots = fire.choices;
  play.answer(fire, { kind: 'finish' });
  return { choices: [...shots, ...play.advance()!.choices], work: distances + play.looks };
}

test('N4.7, N5.2, N6.1: a far-off army changes no choice, and a larger one adds no work', () => {
  const [alone, many, more] = [0, 1000, 2000].map(listing);
  expect(alone.choices.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['fire', 'charge', 'move', 'rally', 'ride']),
  );
  expect(many.choices).toEqual(alone.choices);
  expect(more).toEqual(many);
});
