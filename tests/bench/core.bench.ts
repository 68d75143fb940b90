// Random play on one thread, beside the peer. Each ruleset has a process of its own, as it has under `simulate`.
import { execFileSync } from 'node:child_process';
import { FULL_SIZE, inPlace, RULESETS, settingOf, throughReducer, widened } from './battles';
import { interleaved, report, rounded } from './figures';
import { PEER, peerWorkload } from './peer';

/** It has no target. */
const SIEGE = 'river-castle';

const noteOf = ({ actions, turns, games }) =>
  `${rounded(actions)} actions, ${rounded(turns)} turns, ${rounded(games)} games a second`;

function besidePeer(measure, rate, peer, atLeast) {
  return { measure, value: rate.actions / peer.actions, unit: '× the peer', atLeast, note: noteOf(rate) };
}

const peerFigure = (peer) => ({ measure: PEER, value: peer.actions, unit: 'a second' });

function fullSize(battle) {
  const rates = interleaved({
    peer: peerWorkload(),
    inPlace: inPlace(battle),
    reducer: throughReducer(battle),
    wide: inPlace(widened(battle, 10)),
  });
  return [
    peerFigure(rates.peer),
    besidePeer(`ancients ${FULL_SIZE}, in place`, rates.inPlace, rates.peer, 10),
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

function everyScenario({ id, scenarios }) {
  const names = Object.keys(scenarios);
  const rates = interleaved({
    peer: peerWorkload(),
    ...Object.fromEntries(names.map((name) => [name, inPlace(settingOf(name))])),
  });
  return [
    peerFigure(rates.peer),
    ...names.map((name) =>
      besidePeer(`${id} ${name}, in place`, rates[name], rates.peer, name === SIEGE ? undefined : 3),
    ),
  ];
}

const ruleset = RULESETS.find(({ id }) => id === process.argv[2]);
if (ruleset) {
  console.log(JSON.stringify(FULL_SIZE in ruleset.scenarios ? fullSize(settingOf(FULL_SIZE)) : everyScenario(ruleset)));
} else {
  const measured = ({ id }) => execFileSync(process.execPath, [process.argv[1], id], { encoding: 'utf8' });
  report(RULESETS.flatMap((each) => JSON.parse(measured(each))));
}
