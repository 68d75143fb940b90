import { expect, test } from 'vitest';
import { Timeline } from '../../src/battlefield/animation/timeline';

function rehearsal() {
  const shares: Record<string, number> = {};
  const ended: string[] = [];
  const beat = (name: string) => () => ({
    duration: 100,
    play: (share: number) => void (shares[name] = share),
    end: () => void ended.push(name),
  });
  return { timeline: new Timeline(), shares, ended, beat };
}

test('beats play in order, and spare time goes to the next', () => {
  const { timeline, shares, beat } = rehearsal();
  timeline.tell([beat('a'), () => {}, beat('b')]);
  timeline.advance(150);
  expect(shares).toEqual({ a: 1, b: 0.5 });
  timeline.advance(50);
  expect(timeline.busy).toBe(false);
});

test('a new story hurries the old one, and then plays at its own pace', () => {
  const { timeline, shares, ended, beat } = rehearsal();
  timeline.tell([beat('a'), beat('b')]);
  timeline.tell([beat('c')]);
  timeline.advance(100);
  expect(ended).toEqual(['a', 'b']);
  expect(shares.c).toBeLessThan(1);
});

test('stories do not pile up', () => {
  const { timeline, ended, beat } = rehearsal();
  for (const name of 'abcd') timeline.tell([beat(name)]);
  expect(ended).toEqual(['a', 'b']);
});

test('finishing ends every beat once, and the flourishes they start', () => {
  const { timeline, ended, beat } = rehearsal();
  timeline.tell([beat('a'), () => timeline.flourish(beat('smoke')()), beat('b')]);
  timeline.advance(30);
  timeline.finish();
  expect(ended).toEqual(['a', 'b', 'smoke']);
  expect(timeline.busy).toBe(false);
});
