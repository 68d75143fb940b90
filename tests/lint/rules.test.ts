import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const [IMPORTS, NAMES, MEANING] = ['imports', 'no-game-names', 'no-meaning-from-ids'];
const takes = (path) => `export { a } from '${path}';`;
const works = (expression) => `export const a = (rule: string, cue: Cue): unknown => [rule, cue, ${expression}];`;

// A folder under src/, a file's text, and the rule that it breaks. The games here are chess and draughts.
const CASES = [
  ['hex', takes('../engine/state/board'), IMPORTS],
  ['engine/rules', takes('../../mechanics'), IMPORTS],
  ['engine/rules', takes('../../hex/grid')],
  ['bots', takes('../formats/open'), IMPORTS],
  ['mechanics', takes('../games/chess'), IMPORTS],
  ...['bots', 'lab', 'host', 'formats', 'battlefield'].map((room) => [room, takes('../games'), IMPORTS]),
  ['battlefield', `export const a = import('../games/themes');`, IMPORTS],
  ['battlefield', takes('../engine/state/board'), IMPORTS],
  ['battlefield', `export type { A } from '../engine/state/board';`],
  ['cli', takes('../app/words'), IMPORTS],
  ['cli', takes('../games')],
  ['app', takes('../cli/input'), IMPORTS],
  ['app', takes('../games/chess/rules/moves'), IMPORTS],
  ['games', `export const a = import('./chess');`],
  ['games/chess/rules', takes('../../../engine')],
  ['games/chess/rules', takes('../../../engine/rules/runner'), IMPORTS],
  ['games/chess/rules', takes('../../draughts/rules/moves'), IMPORTS],
  ['games/chess/rules', takes('../ui/Clock'), IMPORTS],
  ['games/chess/rules', takes('../../../app/panels'), IMPORTS],
  ['games/chess/theme', takes('../../../battlefield/painting')],
  ['games/chess/theme', takes('../../../battlefield/camera'), IMPORTS],
  ['games/chess/ui', takes('../../../app/panels')],
  ['games/chess/ui', takes('../../../host/host'), IMPORTS],
  ['app/play', takes('../../host/host'), IMPORTS],
  ['app/play', `export type { Seat } from '../../host/seat';`],
  ['app/table', `export type { Match } from '../../engine/record/match';`, IMPORTS],
  ['app/computer', takes('../../engine/record/record'), IMPORTS],
  ['app/replay', takes('../../engine/record/record')],

  ['host', works('Date.now()'), 'no-restricted-globals'],
  ['lab', works('fetch'), 'no-restricted-globals'],
  ['games/chess/ai', works('document.title'), 'no-restricted-globals'],
  ['games/chess/rules', works('Math.random()'), 'no-restricted-properties'],
  ['formats', takes('node:fs'), 'no-restricted-imports'],

  ['app', `${works('1')} // As in Draughts.`, NAMES],
  ['cli', works(`'chess'`), NAMES],
  ['engine', works(`'C4.2'`), NAMES],
  ['games/chess/rules', works(`'C4.2', 'chess'`)],

  ...[
    'rule === cue.id',
    'cue.rule !== cue.id',
    `cue?.text.key === 'check'`,
    `cue.text.key.startsWith('check.')`,
    '/^C4/.test(cue.rule)',
    `['check'].includes(cue.label.key)`,
    'TONES[cue.text.key]',
    '() => { switch (cue.rule) { default: } }',
  ].map((expression) => ['app/table', works(expression), MEANING]),
  ...['ai', 'ui'].map((part) => [`games/chess/${part}`, works(`cue.text.key === 'check'`), MEANING]),
  ['app/table', works(`event.key === 'Enter', cue.rule === undefined, cue.say(cue.text.key)`)],
];

const folder = mkdtempSync(join(tmpdir(), 'hexfield-lint-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
for (const file of ['.oxlintrc.json', 'tests/lint/plugin.js']) cpSync(inProject(file), join(folder, file));
mkdirSync(join(folder, 'src/games/draughts'), { recursive: true });
const files = CASES.map(([room, text], index) => {
  const file = `src/${room}/case-${index}.ts`;
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  return file;
});
const command = [inProject('node_modules/oxlint/bin/oxlint'), '--format', 'json', 'src'];
const { diagnostics } = JSON.parse(spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' }).stdout);

test.each(CASES.map(([room, text, rule = 'nothing'], index) => [room, text, rule, files[index]]))(
  'in %s, `%s` breaks %s',
  (_room, _text, rule, file) => {
    const broken = diagnostics.filter(({ filename }) => filename === file).map(({ code }) => /\((.*)\)/.exec(code)[1]);
    if (rule === 'nothing') expect(broken).toEqual([]);
    else expect(broken).toContain(rule);
  },
);
