export const files = {
  won: 'Won as {{side}} against the computer: {{level}}',
  'won.easy': 'easy',
  'won.medium': 'medium',
  'won.hard': 'hard',
  files: 'Your own files',
  'files.about': 'Open a scenario, a campaign, a pack, an exported match or a backup, or drop one on this page.',
  'files.pack': 'Make a pack',
  'files.open': 'Open a file',
  'files.refused': 'This file cannot be opened',
  'files.partly': 'Not everything was restored',
  'files.mend': 'Mend it in the workshop',
  'files.unfinished_one': 'A draft with a problem',
  'files.unfinished_other': 'A draft with {{count}} problems',
  'files.changed': 'Changed {{when}}',
  'files.tiled':
    'This is a Tiled map. Open a scenario in the workshop, and choose “Import a Tiled map” on its Map tab.',
} as const;
