// Random play on one thread, beside the peer.
import { FULL_SIZE, inPlace, RULESETS, settingOf, throughReducer, widened } from './battles';
import { interleaved, report, rounded } from './figures';
import { PEER, peerWorkload } from './peer';

/** It has no target. */
const SIEGE = 'medieval river-castle';

const battle = settingOf(FULL_SIZE);
const others = RULESETS.filter((ruleset) => ruleset !== battle.ruleset).flatMap(({ id, scenarios }) =>
  Object.keys(scenarios).map((scenario) => ({ name: `${id} ${scenario}`, setting: settingOf(scenario) })),
);

const rates = interleaved({
  peer: peerWorkload(),
  inPlace: inPlace(battle),
  reducer: throughReducer(battle),
  wide: inPlace(widened(battle, 10)),
  ...Object.fromEntries(others.map(({ name, setting }) => [name, inPlace(setting)])),
});

const noteOf = ({ actions, turns, games }) =>
  `${rounded(actions)} actions, ${rounded(turns)} turns, ${rounded(games)} games a second`;

function besidePeer(measure, rate, atLeast) {
  return { measure, value: rate.actions / rates.peer.actions, unit: '× the peer', atLeast, note: noteOf(rate) };
}

report([
  { measure: PEER, value: rates.peer.actions, unit: 'a second' },
  besidePeer(`ancients ${FULL_SIZE}, in place`, rates.inPlace, 10),
  besidePeer(`ancients ${FULL_SIZE}, pure reducer`, rates.reducer, 3),
  ...others.map(({ name }) => besidePeer(`${name}, in place`, rates[name], name === SIEGE ? undefined : 3)),
  {
    measure: 'an action, with 10 × the hexes and pieces',
    value: rates.inPlace.actions / rates.wide.actions,
    unit: '× as long',
    atMost: 3,
    note: noteOf(rates.wide),
  },
]);
