import { MORALE_DIE } from '../rules/tables/dice';

const faces = Array.from({ length: MORALE_DIE.faces }, (_, face) => String(face + 1));

/** The words of the three borrowed rules (A16). */
export const borrowed: Record<string, string> = {
  'option.morale': 'Units test their morale when friends fall nearby',
  ...Object.fromEntries(faces.map((face) => [`die-${MORALE_DIE.id}.${face}`, face])),
  'meaning.pass': 'holds',
  'table.morale': 'Morale',
  'morale.shaken': 'The loss at {{losses}} shook {{unit}} at {{hex}}: morale {{morale}}.',
  'morale.losses_one': '{{count}} block lost: {{amount}}.',
  'morale.losses_other': '{{count}} blocks lost: {{amount}}.',
  'morale.leader': '{{leader}} is near: {{amount}}.',
  'roll.morale': 'Morale test for {{unit}} at {{hex}}, holding on {{most}} or less',
  'morale.held': '{{unit}} at {{hex}} held.',
  'morale.failed': '{{unit}} at {{hex}} lost heart.',

  'option.splash': 'A war machine’s hit also strikes a unit beside the target',
  'fact.splash': 'Its hits also strike a unit beside the target.',
  'splash.ahead': 'A hit will also cost a unit beside the target one block: one of your own, if no enemy is there.',
  'ask.splash': 'The shot at {{hex}} strikes a neighbour too. Pick which of your units loses a block.',
  'do.splash': 'Take a block from {{unit}} at {{hex}}',
  'no.splash': 'The block must come from one of your units beside {{hex}}.',
  'assume.splash': 'a splash falls on the strongest unit that can take it',
  'splash.enemy': 'The shot at {{from}} also struck {{unit}} at {{hex}}.',
  'splash.friend': 'With no enemy beside {{from}}, the shot also struck a friend: {{unit}} at {{hex}}.',

  'option.replaceLeaders': 'Fallen leaders are replaced',
  'ask.successor': 'Pick where a successor to {{unit}} takes command.',
  'do.successor': 'Take command at {{to}}',
  'no.successor': 'A successor appears within {{hexes}} of where the leader fell, on a hex he can stand on.',
  'successor.arrived': 'A successor to {{unit}} took command at {{to}}.',
  'successor.waits': 'There was no room yet for a successor to {{unit}}.',
};
