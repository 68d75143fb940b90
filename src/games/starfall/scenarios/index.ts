import ambush from './ambush-at-the-core.json';
import fallenStar from './the-fallen-star.json';
import scrapRun from './the-scrap-run.json';

export const scenarios = { 'ambush-at-the-core': ambush, 'the-scrap-run': scrapRun, 'the-fallen-star': fallenStar };
