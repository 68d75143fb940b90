import { expect, test } from 'vitest';
import { Timeline } from '../../src/battlefield/animation/timeline';
import { wavesOf } from '../../src/battlefield/animation/waves';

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

test('lanes go abreast, and the story waits for the slowest', () => {
  const { timeline, shares, beat } = rehearsal();
  timeline.tell([() => ({ lanes: [[beat('a')], [beat('b'), beat('c')]] }), beat('d')]);
  timeline.advance(50);
  expect(shares).toEqual({ a: 0.5, b: 0.5 });
  timeline.advance(175);
  expect(shares).toEqual({ a: 1, b: 1, c: 1, d: 0.25 });
});

test('what does not touch goes abreast, and a combat waits for those who come to it', () => {
  const move = (piece, hex): any => ({ kind: 'move', pieces: [piece], path: [hex] });
  const fight: any[] = [{ kind: 'combat', from: 10, to: 11 }, { kind: 'strength', piece: 2 }, { kind: 'combatEnd' }];
  expect(wavesOf([move(1, 10), move(3, 30), ...fight])).toEqual([[[move(1, 10), ...fight], [move(3, 30)]]]);
  expect(wavesOf([move(1, 10), move(2, 11), ...fight])).toEqual([[[move(1, 10)], [move(2, 11)]], [fight]]);
});
