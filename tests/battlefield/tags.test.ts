import { expect, test, vi } from 'vitest';
import { markStamps } from '../../src/battlefield/art/marks';
import { Pen } from '../../src/battlefield/art/pen';
import { tagScale, tagStamp } from '../../src/battlefield/art/regions';

test.each([0.15, 0.33, 0.6, 1, 3])('a caption on the map is lettered in 9 pixels or more at zoom %d', (zoom) => {
  let scale = 1;
  const sizes: number[] = [];
  const context = new Proxy(
    { font: '' },
    {
      get: (own, name) => {
        if (name === 'scale') return (by: number) => (scale *= by);
        if (name === 'fillText') return () => sizes.push(Number(/([\d.]+)px/.exec(own.font)[1]) * scale * zoom);
        return () => {};
      },
    },
  );
  vi.stubGlobal(
    'Path2D',
    class {
      roundRect() {}
    },
  );
  tagStamp('#224488', '1 PIP', tagScale(zoom)).paint(new Pen(context as never));
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeGreaterThanOrEqual(9);
});

test('the tabs of three special rules in one hex stand clear of each other, and of the strengths of its piece and those above', () => {
  const tabs: number[][] = [];
  vi.stubGlobal(
    'Path2D',
    class {
      roundRect = (...box: number[]) => tabs.push(box);
    },
  );
  const pen = new Proxy({}, { get: () => () => {} });
  const marks = Object.entries({ objective: '2', trigger: '', terrain: '' }).map(([kind, label]) => ({
    kind,
    label,
    hexes: [0],
    side: 0,
  }));
  const layout = { grid: { neighbour: () => -1, around: () => [] } };
  const { over } = markStamps(marks as never, { sides: [] } as never, layout as never);
  for (const { stamp } of over) stamp.paint(pen as never);
  expect(tabs.map(([, top, , height]) => top + height < 0)).toEqual([true, true, true]);
  expect(tabs.map(([left, , width]) => left >= -25 && left + width <= 25)).toEqual([true, true, true]);
  const [first, second, third] = tabs;
  expect(second[1]).toBeGreaterThanOrEqual(first[1] + first[3]);
  expect(third[0]).toBeGreaterThanOrEqual(second[0] + second[2]);
});
