export const backup = {
  backup: 'Backup',
  'backup.about':
    'Your matches, campaigns, scenarios and settings live only in this browser. One file keeps or moves them all, hidden hands included.',
  'backup.save': 'Back up everything',
  'backup.restore': 'Restore a backup',
  'backup.restored': 'Backup restored',
  'backup.counts': 'Added: {{added}}. Already here: {{already}}. Nothing was replaced.',
  'backup.due':
    'Some of your work has had no backup since {{when}}. A browser may clear a site’s storage, as Safari does after seven days without a visit.',
  'backup.now': 'Back up now',
  'backup.copies_one':
    'One has changed since the backup, so both versions are here. The backup’s is marked “Copy from a backup”.',
  'backup.copies_other':
    '{{count}} have changed since the backup, so both versions are here. The backup’s are marked “Copy from a backup”.',
  'backup.badDate': '{{file}}: the date {{typed}} was not understood, so today’s stands in. Write it as 2031-12-24.',
  'backup.settingsTaken': 'Settings that you had not chosen here now follow the backup: {{list}}.',
  'backup.settingsKept': 'Your own settings were kept where the backup’s differ: {{list}}.',
  'backup.useSettings': 'Use the backup’s settings',
  'setting.speed': 'animation speed',
  'setting.muted': 'sound',
  'setting.tips': 'tips',
  'setting.labels': 'hex labels',
  'setting.blocks': 'figures or blocks',
  'setting.folded': 'the side column',
  'setting.facePlayer': 'turning the board',
  'backup.notMatch': 'This is not a match.',
  'backup.notScenario': 'This is not a scenario.',
  'backup.noRoom': 'This browser would not store it.',
} as const;
