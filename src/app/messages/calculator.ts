export const calculator = {
  'calculator.for': 'Combat calculator: {{game}}',
  'calculator.attacker': 'Attacker',
  'calculator.defender': 'Defender',
  'calculator.unit': 'Unit',
  'calculator.terrain': 'Terrain',
  'calculator.leader': 'Led by',
  'calculator.flanked': 'A friend on either hand',
  'calculator.none': 'Nobody',
  'calculator.distance': 'Hexes apart',
  'calculator.evade': 'The defender evades',
  'calculator.odds': 'Odds',
} as const;
