import { FileError } from '../formats/file-error';
import { quote, unknownName } from '../formats/names';
import { barTo, countOf, enlisted, isReadyMade, mayMeet, readyArmy, type Army } from './army';
import { hasRoom } from './deployment';
import { Field } from './field';
import { hasSeededArmies, seededPlan, type Plan } from './plan';
import { SIZES, type QuickGame, type Size } from './recipe';

// GAME-SIZE-COUNTRY-SEED, and then, if they are not the seed's own, .SOUTH.NORTH
// An army is the ready army's id; then -a2c1 if it was bought: each troop's letter and number; then _0a0b if it was
// deployed by hand: each piece's post, in two digits of base 36.
const BATTLE = /^([a-z][a-z\d-]*)-([a-z]+)-([a-z]+)-(\d{1,9})$/;
const ARMY = /^([a-z]+)(?:-(0|(?:[a-z]\d{1,2})+))?(?:_((?:[a-z\d]{2})+))?$/;
/** What comes with a code that is copied out of a message: spaces, quotes, brackets and the end of a sentence. */
const WRAPPING = /[.,!?/][\s\p{QMark}`>).]*$|[\s\p{QMark}\p{Cf}`<>()]/gu;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LONGEST = 600;

const BARS = {
  list: 'troops that are not on its list',
  most: 'more of one kind than it may',
  full: 'more pieces than it may',
  cost: 'more than it can pay for',
};

function armyCode({ game: { recipe }, size }: Plan, army: Army): string {
  const bought = Object.keys(recipe.troops).map((id, index) => {
    const count = countOf(army.troops, id);
    return count > 0 ? `${LETTERS[index]}${count}` : '';
  });
  const troops = isReadyMade(recipe, size, army) ? '' : `-${bought.join('') || 0}`;
  const posts = army.posts ? `_${army.posts.map((post) => post.toString(36).padStart(2, '0')).join('')}` : '';
  return army.ready + troops + posts;
}

export function codeOf(plan: Plan): string {
  const battle = [plan.game.ruleset.id, plan.size, plan.country, plan.seed].join('-');
  return hasSeededArmies(plan) ? battle : [battle, ...plan.armies.map((army) => armyCode(plan, army))].join('.');
}

function among<Name extends string>(what: string, name: string, names: readonly Name[]): Name {
  if (!names.includes(name as Name)) throw new FileError(unknownName(what, name, [...names]));
  return name as Name;
}

function damaged(cause: string): FileError {
  return new FileError(`This code is damaged: ${cause}. Ask for it again, whole.`);
}

function readArmy({ recipe }: QuickGame, size: Size, code: string): Army {
  const [, name, bought, deployed] = ARMY.exec(code) ?? [];
  if (name === undefined) throw damaged(`${quote(code)} is not an army`);
  const ready = among('army', name, Object.keys(recipe.armies));
  let army: Army = bought === undefined ? readyArmy(recipe, size, ready) : { ready, troops: [] };
  for (const [, letter, count] of bought?.matchAll(/([a-z])(\d+)/g) ?? []) {
    const id = Object.keys(recipe.troops)[LETTERS.indexOf(letter!)] ?? '';
    for (let left = Number(count); left > 0; left--) {
      const bar = barTo(recipe, size, army, id);
      if (bar) throw damaged(`an army has ${BARS[bar]}`);
      army = enlisted(recipe, army, id);
    }
  }
  if (deployed === undefined) return army;
  const posts = deployed.match(/../g)!.map((digits) => Number.parseInt(digits, 36));
  const [zone] = new Field(recipe, size).zones;
  if (posts.length !== army.troops.length) throw damaged(`it places ${posts.length} of ${army.troops.length} pieces`);
  if (posts.some((post) => post >= zone.length)) throw damaged('a piece stands outside its zone');
  if (posts.some((post, piece) => !hasRoom(recipe, army.troops, posts, piece, post))) {
    throw damaged('too many pieces stand in one hex');
  }
  return { ...army, posts };
}

/** Reads a code, or a link that ends in one, in either case. Throws a `FileError`. */
export function readCode(typed: string, games: readonly QuickGame[]): Plan {
  if (typed.length > LONGEST) throw new FileError(`That is too long for a code: the limit is ${LONGEST} characters.`);
  const code = typed
    .replaceAll(WRAPPING, '')
    .split('/')
    .at(-1)!
    .replaceAll(/\p{Dash}/gu, '-')
    .toLowerCase();
  const [battle = '', ...armyCodes] = code.split('.');
  const [, id, sizeName, countryName, digits] = BATTLE.exec(battle) ?? [];
  if (id === undefined) {
    const [{ ruleset, recipe }] = games as [QuickGame];
    const example = `${ruleset.id}-small-${Object.keys(recipe.countries)[0]}-4821`;
    throw new FileError(`${quote(typed.trim())} is not the code of a quick battle. One looks like ${example}.`);
  }
  const ids = games.map(({ ruleset }) => ruleset.id);
  const game = games[ids.indexOf(among('game', id, ids))]!;
  const size = among('size', sizeName!, SIZES);
  const country = among('country', countryName!, Object.keys(game.recipe.countries));
  const plan = seededPlan({ game, size, country, seed: Number(digits) });
  if (armyCodes.length === 0) return plan;
  if (armyCodes.length !== 2) throw damaged('it must name two armies or none');
  const armies = armyCodes.map((each) => readArmy(game, size, each));
  if (!mayMeet(game.recipe, armies[0]!.ready, armies[1]!.ready)) throw damaged('both armies are of one faction');
  return { ...plan, armies };
}
