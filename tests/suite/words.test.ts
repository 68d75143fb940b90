import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Subject } from '../../src/testing/subject';
import { WORDS } from '../../src/testing/words';
import { SHIPPED } from './games';

describe.each(SHIPPED)('$id', ({ setting, seed }) => {
  let subject;
  beforeAll(() => void (subject = new Subject(setting, seed + 100)));
  afterAll(() => void (subject = undefined));

  test.each(Object.entries(WORDS))('%s', (_, check) => expect(check(subject)).toBeGreaterThan(0));
});
