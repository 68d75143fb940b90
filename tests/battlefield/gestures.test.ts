import { beforeEach, expect, test, vi } from 'vitest';
import { Gestures } from '../../src/battlefield/gestures';

const heard = { tap: vi.fn(), pan: vi.fn(), zoom: vi.fn() };
const at = (x: number, y = 0) => ({ x, y });
let gestures: Gestures;

beforeEach(() => {
  vi.clearAllMocks();
  gestures = new Gestures(heard);
});

test('a trembling finger still taps, where it landed', () => {
  gestures.down(1, at(100), 'touch');
  gestures.move(1, at(104, 3));
  gestures.up(1, at(106));
  expect(heard.tap.mock.calls).toEqual([[at(100), 'touch']]);
  expect(heard.pan).not.toHaveBeenCalled();
});

test('a drag that returns to its start is no tap', () => {
  gestures.down(1, at(100), 'mouse');
  gestures.move(1, at(140));
  gestures.up(1, at(100));
  expect(heard.pan.mock.calls).toEqual([[at(40)], [at(-40)]]);
  expect(heard.tap).not.toHaveBeenCalled();
});

test('a two-finger tap is no tap, and the next single one is', () => {
  gestures.down(1, at(100), 'touch');
  gestures.down(2, at(200), 'touch');
  gestures.up(2, at(200));
  gestures.up(1, at(100));
  expect(heard.tap).not.toHaveBeenCalled();
  gestures.down(3, at(50), 'touch');
  gestures.up(3, at(50));
  expect(heard.tap).toHaveBeenCalledOnce();
});

test('a pinch zooms by the spread of the fingers, about their middle', () => {
  gestures.down(1, at(100), 'touch');
  gestures.down(2, at(200), 'touch');
  gestures.move(2, at(300));
  expect(heard.zoom.mock.calls).toEqual([[2, at(200)]]);
  expect(heard.pan.mock.calls).toEqual([[at(50)]]);
});

test('a cancelled press, or a release with no press, is no tap', () => {
  gestures.down(1, at(100), 'touch');
  gestures.cancel(1);
  gestures.up(1, at(100));
  gestures.up(2, at(100));
  expect(heard.tap).not.toHaveBeenCalled();
});

function grabbing(takes: boolean) {
  const stroke = { grab: vi.fn(() => takes), drag: vi.fn(), drop: vi.fn() };
  gestures = new Gestures({ ...heard, stroke });
  gestures.down(1, at(100), 'touch');
  gestures.move(1, at(140));
  return stroke;
}

test('a drag that an editor grabs is a stroke from where it began, and pans nothing', () => {
  const stroke = grabbing(true);
  gestures.up(1, at(150));
  expect(stroke.grab.mock.calls).toEqual([[at(100)]]);
  expect(stroke.drag.mock.calls).toEqual([
    [at(100), at(140)],
    [at(140), at(150)],
  ]);
  expect(stroke.drop.mock.calls).toEqual([[true]]);
  expect(heard.pan).not.toHaveBeenCalled();
});

test('a drag that it leaves alone pans', () => {
  const stroke = grabbing(false);
  gestures.up(1, at(140));
  expect(heard.pan).toHaveBeenCalledWith(at(40));
  expect(stroke.drop).not.toHaveBeenCalled();
});

test('a second finger takes the stroke back, and pinches', () => {
  const stroke = grabbing(true);
  gestures.down(2, at(200), 'touch');
  gestures.move(2, at(260));
  gestures.up(1, at(140));
  expect(stroke.drop.mock.calls).toEqual([[false]]);
  expect(heard.zoom).toHaveBeenCalledWith(2, at(200));
});
