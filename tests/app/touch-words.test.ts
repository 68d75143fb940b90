import { expect, test } from 'vitest';
import { wordingOf } from '../../src/engine/text/wording';
import { loadRulesets } from '../../src/games';

const wordings = (await loadRulesets()).map(wordingOf);

test('no message, tip or rule says "click" to someone who may be tapping', () => {
  const modules = import.meta.glob('../../src/app/messages/*.ts', { eager: true });
  const catalogues = [
    ...Object.values(modules).flatMap(Object.values),
    ...wordings.flatMap(({ messages, rules }) => [messages, rules]),
  ];
  const words = catalogues.flatMap(Object.values);
  expect(words.length).toBeGreaterThan(1000);
  expect(words.filter((each) => /\bclick/i.test(each))).toEqual([]);
});
