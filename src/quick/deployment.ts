import { countOf, enlisted, type Army } from './army';
import type { Field } from './field';
import { lowest } from './luck';
import type { Recipe, Troop } from './recipe';

/** The posts of an army's pieces, some of which may be yet to find. */
type Posts = (number | undefined)[];

/** A piece would rather stand this many hexes from its place in the rank than in the next rank. */
const OUT_OF_RANK = 3;

function isLeader(recipe: Recipe, id: string): boolean {
  return recipe.troops[id]!.rank === 'leader';
}

/** The pieces at a post that compete with this one for room: leaders with leaders, and units with units. */
function rivalsAt(
  recipe: Recipe,
  troops: readonly string[],
  posts: Readonly<Posts>,
  piece: number,
  post: number,
): number[] {
  const leads = isLeader(recipe, troops[piece]!);
  return [...troops.keys()].filter(
    (it) => it !== piece && posts[it] === post && isLeader(recipe, troops[it]!) === leads,
  );
}

export function hasRoom(
  recipe: Recipe,
  troops: readonly string[],
  posts: Readonly<Posts>,
  piece: number,
  post: number,
): boolean {
  const room = isLeader(recipe, troops[piece]!) ? 1 : (recipe.stack ?? 1);
  return rivalsAt(recipe, troops, posts, piece, post).length < room;
}

/** How far to the right each piece should stand. A rank has its dearest in the middle, and its wings at the ends. */
function filesOf(kinds: readonly Troop[]): number[] {
  const rankOf = ({ rank }: Troop): Troop[] => kinds.filter((other) => other.rank === rank);
  const frontage = Math.max(...kinds.map((kind) => rankOf(kind).length));
  const files: number[] = [];
  for (const rank of new Set(kinds.map((kind) => kind.rank))) {
    const pieces = fromTheMiddle(kinds).filter((piece) => kinds[piece]!.rank === rank);
    const spacing = Math.min(frontage / pieces.length, rank === 'leader' ? Infinity : 2);
    const line = pieces.reduce<number[]>(
      (sofar, piece, turn) => (turn % 2 ? [piece, ...sofar] : [...sofar, piece]),
      [],
    );
    for (const [place, piece] of line.entries()) {
      const file = (place - (line.length - 1) / 2) * spacing;
      const flank = (frontage - 1) / 2 - Math.min(place, line.length - 1 - place);
      files[piece] = kinds[piece]!.wing ? (file < 0 ? -flank : flank) : file;
    }
  }
  return files;
}

function fromTheMiddle(kinds: readonly Troop[]): number[] {
  const lateness = ({ rank, wing, cost }: Troop): number => (rank === 'leader' ? 2000 : wing ? 1000 : 0) - cost;
  return [...kinds.keys()].sort((a, b) => lateness(kinds[a]!) - lateness(kinds[b]!));
}

/** Finds a post for each piece that has none. Both edges are drawn up alike, each as seen from its own side. */
function drawUp(recipe: Recipe, field: Field, troops: readonly string[], given: Readonly<Posts>): number[] {
  const [zone, posts] = [field.zones[0], [...given]];
  const kinds = troops.map((id) => recipe.troops[id]!);
  const files = filesOf(kinds);
  for (const piece of fromTheMiddle(kinds)) {
    const { rank } = kinds[piece]!;
    const unease = (post: number): number => {
      const aside = Math.abs(field.right(zone[post]!) - files[piece]!);
      if (rank !== 'leader') return aside + OUT_OF_RANK * Math.abs(field.down(zone[post]!) - field.front - rank);
      const escort = kinds[posts.indexOf(post)];
      // He leads a dear unit of the line, since on a wing he would be far from most of his army.
      return escort ? aside - escort.cost / 2 + (escort.wing ? OUT_OF_RANK : 0) : aside + 100;
    };
    const free = [...zone.keys()].filter((post) => hasRoom(recipe, troops, posts, piece, post));
    posts[piece] ??= lowest(free, unease);
  }
  return posts as number[];
}

export function postsOf(recipe: Recipe, field: Field, { troops, posts }: Army): readonly number[] {
  return posts ?? drawUp(recipe, field, troops, []);
}

/** One more of a troop. In an army deployed by hand, nobody else moves. */
export function withTroop(recipe: Recipe, field: Field, army: Army, id: string): Army {
  const larger = enlisted(recipe, army, id);
  if (!army.posts) return larger;
  const given = (army.posts as Posts).toSpliced(larger.troops.lastIndexOf(id), 0, undefined);
  return { ...larger, posts: drawUp(recipe, field, larger.troops, given) };
}

export function withoutTroop(army: Army, id: string): Army {
  if (countOf(army.troops, id) === 0) return army;
  const last = army.troops.lastIndexOf(id);
  const troops = army.troops.toSpliced(last, 1);
  return {
    ready: army.ready,
    troops,
    ...(army.posts && troops.length > 0 && { posts: army.posts.toSpliced(last, 1) }),
  };
}

/** Moves a piece. It changes places with one that is in its way, and a leader goes with the unit that he stands with. */
export function moved(recipe: Recipe, field: Field, army: Army, piece: number, to: number): Army {
  const { troops } = army;
  const before = postsOf(recipe, field, army);
  const from = before[piece]!;
  const posts = before.with(piece, to);
  const swaps = !hasRoom(recipe, troops, before, piece, to);
  if (swaps) posts[rivalsAt(recipe, troops, before, piece, to).at(-1)!] = from;
  const leaderAt = (post: number): number => troops.findIndex((id, it) => before[it] === post && isLeader(recipe, id));
  const [own, other] = [leaderAt(from), leaderAt(to)];
  if (own >= 0) posts[own] = to;
  if (other >= 0 && (own >= 0 || swaps)) posts[other] = from;
  return { ...army, posts };
}
