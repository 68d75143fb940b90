import * as z from 'zod';
import { idName } from '../../../../engine';

export const QUALITIES = ['elite', 'regular', 'irregular', 'undisciplined'] as const;
export const GRADES = ['lieutenant', 'captain', 'general', 'king'] as const;

/** Everything a character can carry, know or be, each with the rule that tells of it. */
export const TRAIT_RULES = {
  armour: 'M2.4',
  shield: 'M2.4',
  pavise: 'M2.4',
  'piercing-ammunition': 'M8.2',
  marksman: 'M8.4',
  horseman: 'M9.5',
  athletics: 'M12.1',
  climber: 'M12.3',
  rope: 'M12.3',
  'two-handed': 'M13.1',
  polearm: 'M13.2',
  berserk: 'M13.3',
  lance: 'M13.4',
  'missile-parry': 'M13.5',
  mace: 'M13.6',
  pike: 'M13.7',
  torch: 'M14.1',
  engineer: 'M14.1',
  sapper: 'M20.2',
  incendiaries: 'M14.2',
  musician: 'M15.3',
  'standard-bearer': 'M15.3',
  honourable: 'M16.4',
  staff: 'M16.5',
  undaunted: 'M18.1',
  stubborn: 'M18.2',
  fanatic: 'M18.3',
  faith: 'M18.4',
  hatred: 'M18.5',
  fear: 'M18.6',
  frenzy: 'M18.7',
  tough: 'M18.8',
} as const;

export type Trait = keyof typeof TRAIT_RULES;
export type Quality = (typeof QUALITIES)[number];

export const traitSchema = z.enum(Object.keys(TRAIT_RULES) as [Trait, ...Trait[]]);

const value = z.int().min(1).max(99);
export const LONGEST_MOVE = 24;
const pace = z.int().min(1).max(LONGEST_MOVE);

export const profileSchema = z.object({
  att: value,
  def: value,
  mvt: pace,
  /** Left out for those who cannot ride. */
  mounted: z.object({ att: value, def: value, always: z.boolean().optional() }).optional(),
  morale: z.int().min(0).max(20),
  quality: z.enum(QUALITIES),
  grade: z.enum(GRADES).optional(),
  traits: z.array(traitSchema),
  weapon: idName.optional(),
  /** The standard profile that a designer's own is drawn as. */
  looksLike: idName.optional(),
});

export type Profile = z.infer<typeof profileSchema>;

type Values = [att: number, def: number, mvt: number, morale: number];

function profile([att, def, mvt, morale]: Values, quality: Quality, traits: Trait[], more?: Partial<Profile>): Profile {
  return { att, def, mvt, morale, quality, traits, ...more };
}

const KNIGHTLY: Trait[] = ['armour', 'shield', 'lance', 'honourable'];

/** M2.7 */
export const profiles: Record<string, Profile> = {
  baron: profile([16, 15, 4, 9], 'elite', KNIGHTLY, { mounted: { att: 30, def: 17 }, grade: 'captain' }),
  knight: profile([13, 12, 4, 8], 'elite', KNIGHTLY, { mounted: { att: 24, def: 14 } }),
  'man-at-arms': profile([10, 8, 6, 7], 'regular', ['armour', 'shield', 'mace'], { mounted: { att: 18, def: 10 } }),
  'horse-archer': profile([6, 5, 8, 5], 'irregular', [], {
    mounted: { att: 10, def: 7, always: true },
    weapon: 'shortbow',
  }),
  sergeant: profile([11, 9, 6, 7], 'regular', ['armour', 'shield'], { grade: 'lieutenant' }),
  guard: profile([10, 9, 6, 8], 'elite', ['armour', 'shield', 'polearm']),
  housecarl: profile([7, 9, 6, 8], 'elite', ['armour', 'two-handed', 'tough']),
  spearman: profile([7, 7, 6, 6], 'regular', ['shield', 'polearm']),
  pikeman: profile([4, 3, 6, 6], 'regular', ['pike']),
  berserker: profile([12, 6, 8, 8], 'undisciplined', ['berserk', 'frenzy']),
  crossbowman: profile([5, 4, 6, 6], 'regular', [], { weapon: 'crossbow' }),
  longbowman: profile([6, 4, 8, 6], 'regular', [], { weapon: 'longbow' }),
  archer: profile([4, 3, 8, 5], 'irregular', [], { weapon: 'shortbow' }),
  javelinman: profile([6, 5, 8, 5], 'irregular', ['shield'], { weapon: 'angon' }),
  sapper: profile([5, 4, 6, 5], 'regular', ['torch', 'sapper']),
  peasant: profile([3, 2, 8, 3], 'irregular', [], { weapon: 'sling' }),
};

export const horseSchema = z.object({ sound: pace, wounded: pace });

const small = z.int().min(0).max(30);

export const gradesSchema = z.record(z.enum(GRADES), z.object({ radius: small, rout: small, ini: small }));

/** M15.1 */
export const grades: z.infer<typeof gradesSchema> = {
  lieutenant: { radius: 3, rout: 1, ini: 2 },
  captain: { radius: 6, rout: 2, ini: 3 },
  general: { radius: 9, rout: 4, ini: 4 },
  king: { radius: 12, rout: 6, ini: 5 },
};

export const surrenderSchema = z.record(
  z.enum([...GRADES, ...QUALITIES]),
  z.object({ odds: value, roll: z.int().min(0).max(10) }),
);

/** M21.1 */
export const surrender: z.infer<typeof surrenderSchema> = {
  king: { odds: 9, roll: 4 },
  general: { odds: 9, roll: 4 },
  captain: { odds: 9, roll: 4 },
  lieutenant: { odds: 8, roll: 4 },
  elite: { odds: 8, roll: 4 },
  regular: { odds: 7, roll: 5 },
  undisciplined: { odds: 7, roll: 5 },
  irregular: { odds: 5, roll: 5 },
};

/** M15.5 */
export const stress = {
  friendsOutnumber: -1,
  enemiesOutnumber: 1,
  obstacle: -3,
  fort: -5,
  enemyRouted: -2,
  enemyPanicking: -1,
  friendRouted: 2,
  friendPanicking: 1,
  night: 1,
  wounded: 1,
  loss: 1,
  leaderLost: 1,
};

export type Stress = keyof typeof stress;

export const stressSchema = z.record(z.enum(Object.keys(stress) as [Stress, ...Stress[]]), z.int().min(-20).max(20));
