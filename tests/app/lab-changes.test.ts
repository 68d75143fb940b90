import { expect, test } from 'vitest';
import { changesBetween } from '../../src/app/lab/changes';
import { checkScenario } from '../../src/formats/scenario-file';
import { shipped } from './workshop/drafts';

const { ruleset, draft } = await shipped('skirmish');
const setting = (change = {}) => checkScenario(ruleset, { ...draft, ...change }).setting;

test('the lab says what a variant changes', () => {
  const variant = setting({ pieces: draft.pieces.slice(1), rules: { units: { 'heavy-infantry': { dice: 4 } } } });
  expect(changesBetween(setting(), variant)).toEqual(['Pieces: changed', 'Units · Heavy infantry · Dice: 5 → 4']);
  expect(changesBetween(setting(), setting({ title: 'Mine', briefing: 'The same battle.' }))).toEqual([]);
});
