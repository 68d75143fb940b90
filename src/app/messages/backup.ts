export const backup = {
  backup: 'Backup',
  'backup.about':
    'Your matches, scenarios and settings live only in this browser. One file keeps them all, or moves them.',
  'backup.save': 'Back up everything',
  'backup.restore': 'Restore a backup',
  'backup.restored': 'Backup restored',
  'backup.counts': 'Added: {{added}}. Already here: {{already}}. Nothing was replaced.',
  'backup.notMatch': 'This is not a match.',
  'backup.notScenario': 'This is not a scenario.',
  'backup.noRoom': 'This browser would not store it.',
} as const;
