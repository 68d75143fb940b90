import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkScenario, writeScenario } from '../../src/formats/scenario-file';
import { PLAY } from '../../src/testing/play';
import { Subject } from '../../src/testing/subject';
import { SHIPPED } from './games';

test('no two shipped scenarios share an id', () => {
  expect(new Set(SHIPPED.map(({ id }) => id)).size).toBe(SHIPPED.length);
});

describe.each(SHIPPED)('$id', ({ ruleset, setting, file, warnings, seed }) => {
  let subject;
  beforeAll(() => void (subject = new Subject(setting, seed)));
  afterAll(() => void (subject = undefined));

  test('its file is in normal form, and survives saving', () => {
    expect(warnings).toEqual([]);
    expect(setting.scenario).toMatchObject(file);
    expect(checkScenario(ruleset, JSON.parse(writeScenario(setting.scenario))).setting.scenario).toEqual(
      setting.scenario,
    );
  });

  test.each(Object.entries(PLAY))('%s', (_, check) => expect(check(subject)).toBeGreaterThan(0));
});
