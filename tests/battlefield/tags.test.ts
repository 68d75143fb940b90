import { expect, test, vi } from 'vitest';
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
