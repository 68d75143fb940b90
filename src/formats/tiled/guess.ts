import { distance } from 'fastest-levenshtein';
import type { Named } from './tilesets';

/** Words that artists use, and the terrains that could stand for them, the closest first. */
const LIKENESSES = [
  ['forest wood woodland tree jungle grove orchard pine', 'forest wood tree'],
  ['mountain peak cliff crag volcano', 'steep-hill hill slope'],
  ['hill highland ridge knoll slope', 'hill slope'],
  ['marsh swamp bog fen mire wetland', 'marsh shallow-water'],
  ['ford shallow', 'ford shallow-water'],
  ['river stream brook creek canal', 'river shallow-water lake'],
  ['sea ocean', 'sea deep-water lake'],
  ['lake water pond', 'lake deep-water'],
  ['village town city hamlet farm house building', 'village camp'],
  ['camp tent', 'camp village'],
  ['rock rocky rough boulder rubble ruin', 'broken-ground rubble'],
  ['scrub bush shrub heath', 'scrub broken-ground'],
  ['rift chasm canyon abyss', 'rift'],
].map(([words, terrains]) => ({ words: words!.split(' '), terrains: terrains!.split(' ') }));

const OPEN_GROUND = 'open clear plain grass grassland field meadow dirt sand desert steppe road'.split(' ');

/** `hexDeepWater_03` has the words hex, deep and water. */
function wordsOf(name: string): string[] {
  return name
    .replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u);
}

/** Allows a plural, a letter doubled or not, and one slip in a word too long to be taken for another. */
function means(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  const undoubled = (text: string): string => text.replaceAll(/(.)\1/g, '$1');
  const letters = (text: string): string => text.split('').sort().join('');
  return [word, `${word}s`, `${word}es`].some((form) => {
    if (undoubled(typed) === undoubled(form)) return true;
    return word.length > 5 && distance(typed, form) <= (letters(typed) === letters(form) ? 2 : 1);
  });
}

/** A tileset called `forest_tiles` is all forest, but one called `grass and water` says nothing of any one tile. */
function namesOneThing(name: string, terrains: readonly string[]): boolean {
  const words = wordsOf(name).filter((word) => !/^(|hex(es|agonal)?|tiles?(et)?|set|sheet|terrain)$/.test(word));
  return words.length === 1 || terrains.includes(words.join('-'));
}

function terrainNamed(name: string, terrains: readonly string[]): string | undefined {
  const typed = wordsOf(name);
  const has = (word: string): boolean => typed.some((other) => means(other, word));
  const outright = terrains.filter((id) => id.split('-').every(has) || has(id.replaceAll('-', '')));
  const alike = LIKENESSES.filter(({ words }) => words.some(has)).flatMap((likeness) => likeness.terrains);
  return outright.sort((a, b) => b.length - a.length)[0] ?? alike.find((id) => terrains.includes(id));
}

/** The terrain that a tile's names suggest, if any. A feature wins over the open ground that it stands on. */
export function guessTerrain(tile: Named, terrains: readonly string[], openGround: string): string | undefined {
  const names =
    tile.names.length > 0 ? tile.names : (tile.family ?? []).filter((name) => namesOneThing(name, terrains));
  const features = terrains.filter((id) => id !== openGround);
  const feature = names.map((name) => terrainNamed(name, features)).find(Boolean);
  const open = names.flatMap(wordsOf).some((typed) => [openGround, ...OPEN_GROUND].some((word) => means(typed, word)));
  return feature ?? (open ? openGround : undefined);
}
