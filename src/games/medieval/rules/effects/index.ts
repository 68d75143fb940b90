import { withOwn, type Piece } from '../../../../engine';
import type { Modifier } from '../../../../mechanics';
import type { MedievalPosition, MedievalSetting } from '../game';
import { among, has, isMan, isWounded } from '../men';
import type { Kit } from '../survey';
import { nameOf } from '../words';
import { arms } from './arms';
import { attacks } from './attacks';
import { circumstances } from './circumstances';
import type { Amount, Effect, Hook, Hooks } from './effect';
import { states } from './states';

export type Named = Effect & { readonly name: string };

export const EFFECTS: readonly Named[] = Object.entries({ ...circumstances, ...attacks, ...arms, ...states }).map(
  ([name, effect]) => ({ ...effect, name }),
);

/** Effects that come with another, and are named apart from it. */
const COMES_WITH: Record<string, string> = {
  'other-level': 'polearm',
  'leap-from-above': 'leap',
  'leap-by-surprise': 'leap',
  'leap-at-rider': 'leap',
};

type Key = keyof Effect;

/** Whoever bears effects, with those he has taken on for the moment, such as a special attack. */
export interface Bearer {
  me: Piece;
  declared?: readonly (string | false | undefined)[];
}

/** An effect that has something to say under some key: the name that brings it, and whether a kit always does. */
interface Candidate {
  effect: Named;
  says: unknown;
  name: string;
  innate: boolean;
  /** The last term that it gave, which it mostly gives again. */
  last: Modifier | undefined;
}

/** Structures have no kit. */
const NO_KIT = {};
const candidates = new WeakMap<object, Map<Key, Candidate[]>>();

function candidatesFor(kit: Kit | undefined, key: Key): Candidate[] {
  let byKey = candidates.get(kit ?? NO_KIT);
  if (!byKey) candidates.set(kit ?? NO_KIT, (byKey = new Map()));
  let found = byKey.get(key);
  if (found) return found;
  found = EFFECTS.filter((effect) => key in effect).map((effect) => {
    const name = COMES_WITH[effect.name] ?? effect.name;
    const inKit = kit !== undefined && (kit.quality === name || (kit.traits as string[]).includes(name));
    return { effect, says: effect[key], name, innate: name in circumstances || inKit, last: undefined };
  });
  byKey.set(key, found);
  return found;
}

function bears({ me, declared }: Bearer, kit: Kit | undefined, { name, innate }: Candidate): boolean {
  if (innate || (name === 'wounded' && kit !== undefined && isWounded(me))) return true;
  return among(me.markers, name) || (declared?.includes(name) ?? false);
}

/** The bearer's effects that have something to say under a key. */
export function effectsOn(at: Pick<MedievalSetting, 'survey'>, bearer: Bearer, key: Key): Named[] {
  const kit = withOwn(at.survey.kits[bearer.me.id], bearer.me.own);
  const borne: Named[] = [];
  for (const candidate of candidatesFor(kit, key)) if (bears(bearer, kit, candidate)) borne.push(candidate.effect);
  return borne;
}

/** The message that tells of each hook's terms. Any other is a term of a roll. */
const WORDING: Partial<Record<Hook, string>> = {
  attack: 'term.attack',
  defence: 'term.defence',
  defenceLent: 'term.defence',
  attackTimes: 'term.attackTimes',
  defenceTimes: 'term.defenceTimes',
  attackColumns: 'term.attackColumns',
  defenceColumns: 'term.defenceColumns',
};

export function term(name: string, rule: string, amount: number, key = 'term.roll'): Modifier {
  return { amount, rule, key, values: { name: nameOf(name), times: amount, count: Math.abs(amount) } };
}

/** Every amount that a bearer's effects give at a hook, by name, after any that have been `found` already. */
export function terms<H extends Hook>(
  at: MedievalPosition,
  bearer: Bearer,
  hook: H,
  given: Hooks[H],
  found: Modifier[] = [],
): Modifier[] {
  const kit = withOwn(at.survey.kits[bearer.me.id], bearer.me.own);
  for (const candidate of candidatesFor(kit, hook)) {
    if (!bears(bearer, kit, candidate)) continue;
    const { effect, last } = candidate;
    const source = candidate.says as Amount<H>;
    const amount = typeof source === 'number' ? source : source(given, bearer.me, at);
    if (!amount) continue;
    found.push(
      last?.amount === amount ? last : (candidate.last = term(effect.name, effect.rule, amount, WORDING[hook])),
    );
  }
  return found;
}

const ARMOUR = term('armour', 'M2.4', 1);

/** M2.4: a target's armour, and what the attacker's weapon or way of attacking makes of it. */
export function armourTerms(
  at: MedievalPosition,
  attacker: Bearer,
  target: Piece,
  key: 'armour' | 'armourShotAt',
): Modifier[] {
  if (!isMan(at, target) || !has(at, target, 'armour')) return [];
  const found = [ARMOUR];
  let armour = 1;
  for (const effect of effectsOn(at, attacker, key)) {
    const change = armour * (effect[key]! - 1);
    if (change !== 0) found.push(term(effect.name, effect.rule, change, 'term.armour'));
    armour += change;
  }
  return found;
}
