export const tips = {
  'tip.order':
    'Both sides lay orders face down, and an order covers those under it in the same hex. The last one laid is the first that can be revealed.',
  'tip.reveal': 'Forgotten which order is where? Look at your hand, and your own orders show on the map.',
  'tip.startCard': 'Look at your hand for a gold-edged card. It lasts for the whole battle.',
  'tip.attack': 'An attack may bring two units more than the hex’s limit. Pick them, and then send them in.',
  'tip.pair':
    'A battle is a set of duels. The attacker picks who faces whom: check that your unit can hit its opponent, ground or air.',
  'tip.support': 'A spare unit adds its support to the attack of the skirmish that it joins.',
  'tip.lay':
    'A card that shows your unit’s icon uses its large numbers and its ability; any other card uses the small ones. Attack that reaches the enemy’s health defeats it.',
  'tip.reinforce': 'The result is not final yet. A green-edged card that shows your unit’s icon, or ◆, can change it.',
};
