/** How a briefing words a special rule's change to a field, or to one value of it. */
export const changes = {
  'change.fire': 'column of the fire table',
  'change.melee': 'column of the melee table',
  'change.entry=all': 'any unit can enter it',
  'change.entry=no-cavalry-charge': 'cavalry cannot charge there',
  'change.entry=infantry': 'only infantry and generals can enter it',
  'change.entry=none': 'nobody can enter it',
  'change.endsAdvance=true': 'it ends an advance',
  'change.endsAdvance=false': 'it does not end an advance',
  'change.cover=true': 'it gives cover',
  'change.cover=false': 'it gives no cover',
  'change.blocksSight=true': 'it blocks sight',
  'change.blocksSight=false': 'it does not block sight',
  'change.high=true': 'it is high ground',
  'change.high=false': 'it is not high ground',
  'change.orderCost.beyond': 'distances from a general past which an order costs 1 PIP more',
};
