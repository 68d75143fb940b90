import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dayOf, timeIn } from '../../src/app/storage/when';

const DAY = 24 * 60 * 60 * 1000;

let page: EventTarget;

beforeEach(() => {
  const items = new Map<string, string>();
  page = new EventTarget();
  vi.resetModules();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

function newTab() {
  vi.resetModules();
  return import('../../src/app/table/preferences');
}

test('a setting changed in each of two tabs is kept, and the other tab follows', async () => {
  const [one, other] = [await newTab(), await newTab()];
  one.prefer({ muted: true });
  other.prefer({ speed: 2 });
  expect((await newTab()).usePreferences.getState()).toMatchObject({ muted: true, speed: 2 });
  page.dispatchEvent(Object.assign(new Event('storage'), { key: 'hexfield.preferences' }));
  expect(one.usePreferences.getState()).toMatchObject({ muted: true, speed: 2 });
});

test('a backup fills in settings that were never chosen, and only offers the rest', async () => {
  const { prefer, restorePreferences, usePreferences } = await newTab();
  prefer({ speed: 2, muted: false, tipsRead: ['a'] });
  expect(restorePreferences({ speed: 0, muted: true, labels: true, tips: true, tipsRead: ['b'] })).toEqual({
    taken: { labels: true },
    offered: { speed: 0, muted: true },
  });
  expect(usePreferences.getState()).toMatchObject({ speed: 2, muted: false, labels: true, tipsRead: ['a', 'b'] });
});

test('a backup is due three days after the first change that none holds', async () => {
  const { dueSince } = await import('../../src/app/storage/safekeeping');
  const due = (backedUp, changed, saves: number[]) =>
    dueSince(
      { backedUp: backedUp && backedUp * DAY, changed: changed && changed * DAY },
      saves.map((it) => it * DAY),
      10 * DAY,
    );
  expect(due(null, 8, [8, 10])).toBeUndefined();
  expect(due(null, 7, [10])).toBe(7 * DAY);
  expect(due(null, null, [2, 9])).toBe(2 * DAY);
  expect(due(5, null, [2, 4])).toBeUndefined();
  expect(due(5, 9, [2, 9])).toBeUndefined();
  expect(due(5, 6, [])).toBeUndefined();
});

test('a day is the reader’s own, and a typed date is read only if it can be read one way', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(dayOf(new Date('2031-03-02T03:00Z'))).toBe('2031-03-01');
  const noon = Date.UTC(2031, 1, 1, 20);
  for (const typed of [noon, `${noon}`, '2031-02-01', ' 2031-02-01 12:00', '2031-02-01T20:00:00.000Z']) {
    expect(timeIn(typed)).toBe(noon);
  }
  for (const typed of ['01/02/2031', '2031-02-30', '2031-13-01', '20310201', 'n/a', '', null, 1e20]) {
    expect(timeIn(typed)).toBeUndefined();
  }
});

test('sound is started by a gesture, since Safari will not start it later, but never while muted', async () => {
  const resume = vi.fn<() => Promise<void>>(async () => undefined);
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'suspended';
      resume = resume;
      suspend = async () => undefined;
      createBuffer = () => ({ getChannelData: () => [] });
    },
  );
  const { prefer } = await newTab();
  await import('../../src/app/table/sound');
  for (const muted of [true, false]) {
    prefer({ muted });
    page.dispatchEvent(new Event('click'));
    expect(resume).toHaveBeenCalledTimes(muted ? 0 : 1);
  }
});
