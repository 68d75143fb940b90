/** The words for what the engine itself does, in any game. */
export const engineMessages: Readonly<Record<string, string>> = {
  'log.turn': 'Turn {{number}}: {{side}}',
  'log.round': 'Round {{number}}',
  'log.roll': '{{purpose}}: {{dice}}',
  'log.die': '{{face}} ({{meaning}})',
  'log.draws': '{{side}} drew {{cards}}.',
  'log.drawsUnseen_one': '{{side}} drew a card.',
  'log.drawsUnseen_other': '{{side}} drew {{count}} cards.',
  'log.wins': '{{side}} won.',
  'log.drawn': 'The battle was drawn.',
  'undo.start': 'There is nothing to undo yet.',
  'undo.over': 'The battle is over.',
  'undo.roll': 'Dice have been rolled, and a roll cannot be taken back.',
  'undo.draw': 'A card has been drawn, and it cannot be unseen.',
  'undo.reveal': 'A card has been shown, and it cannot be unseen.',
  'undo.side': 'The last decision was the other side’s.',
  verbatim: '{{text}}',
};
