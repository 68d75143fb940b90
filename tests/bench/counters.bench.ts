// Counters at size: random play with 100 units beside the peer, and how soon a picked unit's moves are listed with 1,000.
import { libraryIn } from './builds';
import { interleaved, median, report, rounded } from './figures';
import { peerWorkload } from './peer';

const library = await libraryIn();
const TYPES = ['infantry', 'infantry', 'armour', 'infantry', 'cavalry', 'artillery', 'motorised'];

/** Two armies, each so many hexes deep, three hexes apart on mixed ground with a road in every fifth row. */
function battle(size, units, depth, rules = {}) {
  const label = (column, row) => [column, row].map((it) => String(it).padStart(size > 99 ? 3 : 2, '0')).join('');
  const all = Array.from({ length: size }, (_, index) => index + 1);
  const where = (rest) => all.flatMap((c) => all.flatMap((r) => ((7 * c + 13 * r) % 17 === rest ? label(c, r) : [])));
  const roads = all.filter((row) => row % 5 === 0).map((row) => all.map((column) => label(column, row)));
  const army = (side, front, back) =>
    Array.from({ length: units / 2 }, (_, index) => ({
      side,
      type: TYPES[index % TYPES.length],
      hex: label(front + back * (index % depth), 1 + Math.floor(index / depth)),
    }));
  return library.loadScenario({
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'counters',
    title: 'Two armies',
    map: {
      columns: size,
      rows: size,
      flat: true,
      numbered: true,
      roads,
      terrain: { woods: where(1), hills: where(5), town: where(9) },
    },
    sides: [
      { id: 'blue', name: 'Blue', edge: 'west' },
      { id: 'red', name: 'Red', edge: 'east' },
    ],
    pieces: [...army('blue', size / 2 - 1, -1), ...army('red', size / 2 + 2, 1)],
    rules,
  });
}

function gamesOf(setting) {
  let seed = 0;
  return () => {
    const { actions, turns } = library.simulate(setting, { bots: ['random', 'random'], games: 1, seed: ++seed });
    return { actions, turns };
  };
}

const SUPPLY = { supply: { length: 6 } };
const rates = interleaved(
  {
    peer: peerWorkload(),
    plain: gamesOf(await battle(30, 100, 2)),
    supplied: gamesOf(await battle(30, 100, 2, SUPPLY)),
  },
  { rounds: 15 },
);

const besidePeer = (measure, { actions, turns }) => ({
  measure,
  value: actions / rates.peer.actions,
  unit: '× the peer',
  atLeast: 5,
  note: `${rounded(actions)} actions, ${rounded(turns)} turns a second`,
});

const large = await battle(100, 1000, 5, SUPPLY);
const start = library.startMatch(large, { seed: 1 });
const times = library
  .decisionOf(large, start.state)
  .choices.filter(({ action }, index) => action.kind === 'pick' && index % 5 === 0)
  .map(({ action }) => {
    const began = performance.now();
    library.decisionOf(large, library.act(start, action).state);
    return performance.now() - began;
  });

report([
  besidePeer('random play, 100 units', rates.plain),
  besidePeer('  with supply traced', rates.supplied),
  {
    measure: 'a pick and its moves, 1,000 units',
    value: median(times),
    unit: 'ms',
    atMost: 50,
    note: `the slowest of ${times.length} took ${rounded(Math.max(...times))}`,
  },
]);
