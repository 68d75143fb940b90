// Whether games leave anything behind.
import { FULL_SIZE, inPlace, settingOf } from './battles';
import { report, rounded } from './figures';

const play = inPlace(settingOf(FULL_SIZE));
let played = 0;
const heap = Array.from({ length: 10 }, (_, thousands) => {
  while (played < 1000 * (thousands + 1)) played += play().games;
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
});

report([
  {
    measure: 'heap growth from game 1,000 to game 10,000',
    value: heap.at(-1) - heap[0],
    unit: 'MB',
    atMost: 1,
    note: `MB after each thousand: ${heap.map(rounded).join(' ')}`,
  },
]);
