import * as z from 'zod';
import { idName } from './names';

export const colourField = z.string().regex(/^#[\da-fA-F]{6}$/, 'expected a colour such as #a3281f');

// prettier-ignore
const parts = {
  helmet: z.enum(['none', 'cap', 'hood', 'turban', 'bowl', 'crested', 'plumed', 'conical', 'kettle', 'great', 'shako', 'bearskin', 'bicorne']),
  shield: z.enum(['none', 'small', 'crescent', 'round', 'oval', 'tall', 'kite', 'heater']),
  weapon: z.enum(['none', 'spear', 'pike', 'javelin', 'sword', 'axe', 'mace', 'halberd', 'lance', 'fork', 'torch', 'bow', 'crossbow', 'sling', 'musket', 'standard']),
  mount: z.enum(['none', 'horse', 'barded-horse', 'camel', 'elephant', 'chariot', 'ballista', 'cannon']),
  armour: z.enum(['none', 'bronze', 'steel']),
  coat: colourField,
  trim: colourField,
  legs: colourField,
};

const partsSchema = z.looseObject(parts).partial();

/** How an army's figures look. No rule reads it. */
export const dressSchema = partsSchema.extend({ types: z.record(idName, partsSchema).optional() });

/** The parts of one figure. Those left out are bare, or in its side's colour. */
export type Dress = Partial<z.infer<z.ZodObject<typeof parts>>>;

/** An army's parts replace only the usual kit of the line, so that archers keep their bows and stay bareheaded. */
const REPLACED: Record<string, (usual: string | undefined) => boolean> = {
  helmet: (usual) => usual !== undefined,
  shield: (usual) => usual !== undefined && usual !== 'small',
  weapon: (usual) => usual === 'spear',
  mount: (usual) => usual === 'horse',
  armour: (usual) => usual !== undefined,
};

/** What a type of piece wears in each army: its game's usual parts, under the army's, under those for that type. */
export function dressOf(
  sides: readonly { dress?: z.infer<typeof dressSchema> }[],
  type: string,
  usual: Dress,
): Dress[] {
  return sides.map(({ dress: { types, ...army } = {} }) => {
    const worn = Object.entries(army).filter(([part]) => REPLACED[part]?.(usual[part as keyof Dress]) ?? true);
    return { ...usual, ...Object.fromEntries(worn), ...(types && Object.hasOwn(types, type) && types[type]) };
  });
}
