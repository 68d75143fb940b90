import { expect, test } from 'vitest';
import { complaint, hexfield, json, saved } from './run';

test('validate takes a campaign, shipped or in a file, and other commands say what it is', async () => {
  const { kind, campaign } = await json('validate', 'road-to-rome');
  expect(kind).toBe('campaign');
  const file = saved('mine.json', campaign);
  expect((await hexfield('validate', file)).stdout).toContain(
    'a valid campaign: The road to Rome (ancients, 6 battles).',
  );
  expect(await complaint('simulate', file)).toContain('This is a campaign');
  expect(await complaint('validate', saved('bad.json', { ...campaign, title: '' }))).toMatch(
    /^bad.json: line 5, title/m,
  );
});
