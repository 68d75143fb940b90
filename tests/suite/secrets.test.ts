import { describe, expect, test } from 'vitest';
import { CARDS } from '../../src/testing/secrets';
import { Subject } from '../../src/testing/subject';
import { hasCards, SHIPPED } from './games';

describe.each(SHIPPED.filter(({ setting }) => hasCards(setting)))('$id', ({ setting, seed }) => {
  test.each(Object.entries(CARDS))('%s', (_, check) => expect(check(new Subject(setting, seed))).toBeGreaterThan(0));
});
