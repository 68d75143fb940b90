import { afterEach, expect, test, vi } from 'vitest';
import { UnloadSaves } from '../../src/app/storage/unload-save';

/** Local storage, whose keys are its own properties. */
function storage(items: Record<string, string>) {
  Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal('localStorage', items);
  return items;
}

afterEach(() => void vi.unstubAllGlobals());

test('what is left is forgotten only once it is saved, whatever befalls the others', async () => {
  const items = storage({ 'left.damaged': '{', other: '0' });
  const left = new UnloadSaves<number>('left.');
  left.leave('refused', 1);
  left.leave('sound', 2);
  const seen: [number, boolean][] = [];
  await left.carryOut(async (words) => {
    seen.push([words, 'left.sound' in items]);
    if (words === 1) throw new Error('Full');
  });
  expect(seen).toEqual([
    [1, true],
    [2, true],
  ]);
  expect(Object.keys(items)).toEqual(['left.damaged', 'other', 'left.refused']);
});

test('without local storage there is nothing to save', async () => {
  vi.stubGlobal('localStorage', undefined);
  const [left, save] = [new UnloadSaves<number>('left.'), vi.fn()];
  left.leave('writer', 1);
  await left.carryOut(save);
  expect(save).not.toHaveBeenCalled();
});
