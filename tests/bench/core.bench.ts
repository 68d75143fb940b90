// Random play on one thread, beside the peer and the first release. Each ruleset has a process of its own, as it has
// under `simulate`. Its battles with special rules have another, so that the two builds compile for the same battles.
import { FULL_SIZE, inPlace, RULESETS, settingOf, throughReducer, widened } from './battles';
import { apart, libraryIn, task } from './builds';
import { interleaved, report, rounded } from './figures';
import { PEER, peerWorkload } from './peer';

/** The targets, in times the first release's actions a second. */
const OVER_RELEASE = { ancients: 1.5, napoleonic: 3, medieval: 4 };

/** It has no target against the peer. */
const SIEGE = 'river-castle';

/** It is handed every choice, where `random` may pick a piece first and have only its choices listed. */
const even = { choose: (choices, { generator }) => choices[generator.below(choices.length)] };

const noteOf = ({ actions, turns }) => `${rounded(actions)} actions, ${rounded(turns)} turns a second`;

function besidePeer(measure, rate, peer, atLeast) {
  return { measure, value: rate.actions / peer.actions, unit: '× the peer', atLeast, note: noteOf(rate) };
}

function besideRelease(measure, rate, released, atLeast) {
  const note = `${noteOf(rate)}, against ${rounded(released.actions)} and ${rounded(released.turns)}`;
  return { measure, value: rate.actions / released.actions, unit: '× the release', atLeast, note };
}

/** Whole games through a library's `simulate`, on one seed after another. */
function gamesOf(library, setting, bot) {
  let seed = 0;
  return () => {
    const { actions, turns } = library.simulate(setting, { bots: [bot, bot], games: 1, seed: ++seed });
    return { actions, turns };
  };
}

async function everyScenario({ id, special, release }) {
  const builds = Object.entries({ ours: await libraryIn(), ...(release && { released: await libraryIn(release) }) });
  const peer = peerWorkload();
  const battles = [];
  const { scenarios } = RULESETS.find((ruleset) => ruleset.id === id);
  for (const name of Object.keys(scenarios).filter((it) => Boolean(scenarios[it].triggers) === special)) {
    const workloads = { peer };
    for (const [build, library] of builds) {
      if (!(await library.listScenarios()).some((scenario) => scenario.id === name)) continue;
      const setting = await library.loadScenario(name);
      workloads[build] = gamesOf(library, setting, 'random');
      workloads[`${build}Whole`] = gamesOf(library, setting, even);
    }
    battles.push({ name, workloads });
  }
  // A new battle's troops and ground make V8 compile the rules again, so all are met, by turns, before any is timed.
  // The largest ruleset needs some eight seconds of play before the compiler has done.
  for (let pass = 0; pass < 2; pass++) {
    for (const { workloads } of battles) interleaved(workloads, { rounds: 1, seconds: 0, warmUp: 2 / battles.length });
  }
  const figures = [];
  for (const { name, workloads } of battles) {
    const rates = interleaved(workloads, { rounds: 7, seconds: 0.25, warmUp: 0.1 });
    figures.push(besidePeer(`${id} ${name}`, rates.ours, rates.peer, name === SIEGE ? undefined : 3));
    if (!rates.released) figures.push(besidePeer('  with whole listings', rates.oursWhole, rates.peer));
    else {
      figures.push(
        besideRelease('  against the release', rates.ours, rates.released, OVER_RELEASE[id]),
        besideRelease('  with whole listings', rates.oursWhole, rates.releasedWhole),
      );
    }
  }
  return figures;
}

function fullSize() {
  const battle = settingOf(FULL_SIZE);
  const workloads = { inPlace: inPlace(battle), reducer: throughReducer(battle), wide: inPlace(widened(battle, 10)) };
  const rates = interleaved({ peer: peerWorkload(), ...workloads }, { seconds: 0.15, warmUp: 2 });
  return [
    { measure: PEER, value: rates.peer.actions, unit: 'a second' },
    besidePeer(`ancients ${FULL_SIZE}, with the lab's statistics`, rates.inPlace, rates.peer, 10),
    besidePeer(`ancients ${FULL_SIZE}, pure reducer`, rates.reducer, rates.peer, 3),
    {
      measure: 'an action, with 10 × the hexes and pieces',
      value: rates.inPlace.actions / rates.wide.actions,
      unit: '× as long',
      atMost: 3,
      note: noteOf(rates.wide),
    },
  ];
}

if (task) console.log(JSON.stringify(await everyScenario(task)));
else {
  report(fullSize());
  for (const { id } of RULESETS) {
    // A battle that has gained special rules is no longer the one that was released.
    report([...apart({ id, special: false, release: process.argv[2] }), ...apart({ id, special: true })]);
  }
}
