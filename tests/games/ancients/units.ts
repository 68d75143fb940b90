// The unit table (A2.1) and the elephants' dice (A10.1), copied from the rules for tests to check the game against.

const COLUMNS = 'type weight arm blocks move fight range dice back swords evades retreat momentum elephants'.split(' ');

export const UNITS = `
light-infantry   light   foot      4 2 2 2 2 2 no  all    2 basic    2
archers          light   foot      4 2 2 3 2 2 no  all    2 basic    2
slingers         light   foot      4 2 2 3 2 2 no  all    2 basic    2
auxilia          light   foot      4 2 1 2 3 3 yes none   1 basic    3
warriors         medium  foot      4 1 2 0 3 3 yes none   2 bonus    3
medium-infantry  medium  foot      4 1 1 0 4 4 yes none   1 basic    4
heavy-infantry   heavy   foot      4 1 1 0 5 5 yes none   1 basic    5
war-machine      heavy   foot      2 1 0 6 2 2 no  all    1 none     2
light-cavalry    light   cavalry   3 4 4 2 2 2 no  all    4 cavalry  2
horse-archers    light   cavalry   3 4 4 3 2 2 no  all    4 cavalry  2
medium-cavalry   medium  cavalry   3 3 3 0 3 3 yes heavy  3 cavalry  3
heavy-cavalry    heavy   cavalry   3 2 2 0 4 4 yes slow   2 cavalry  4
cataphracts      heavy   cavalry   3 2 2 0 4 4 yes slow   2 cavalry  4
light-chariots   light   chariot   3 3 3 0 2 2 no  all    3 bonus    2
heavy-chariots   heavy   chariot   2 2 2 0 4 3 yes slow   2 bonus    3
camels           medium  camel     3 3 3 0 3 2 yes heavy  3 bonus    3
armoured-camels  medium  camel     3 3 3 0 3 2 yes heavy  3 bonus    3
elephants        heavy   elephant  2 2 2 0 0 0 yes none   1 bonus    3`
  .trim()
  .split('\n')
  .map((line) => line.split(/ +/).map((cell, column) => [COLUMNS[column], /^\d$/.test(cell) ? Number(cell) : cell]))
  .map((cells) => Object.fromEntries(cells));

export function unit(type) {
  return UNITS.find((row) => row.type === type);
}

/** The dice of a unit at full strength in the open (A2.3, A10.1). */
export function diceOf(roller, target, column = 'dice') {
  if (roller === 'elephants') return unit(target).elephants;
  return unit(roller)[column] + (roller === 'warriors' || roller === 'light-chariots' ? 1 : 0);
}

/** The letter of the face that hits a type. */
export function faceOf(type) {
  return unit(type).weight[0].toUpperCase();
}
