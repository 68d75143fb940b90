import ambush from './ambush-at-the-core.json';
import eclipse from './eclipse.json';
import fallenStar from './the-fallen-star.json';
import longHaul from './the-long-haul.json';
import scrapRun from './the-scrap-run.json';

export const scenarios = {
  'ambush-at-the-core': ambush,
  'the-scrap-run': scrapRun,
  'the-fallen-star': fallenStar,
  'the-long-haul': longHaul,
  eclipse,
};
