import type { Bot } from './bot';

/** Takes any legal choice, each as likely as the next. */
const random: Bot = {
  choose: (choices, { generator }) => choices[generator.below(choices.length)]!,
};

/** The computer players, by the names that `--bots` takes. */
export const BOTS: ReadonlyMap<string, Bot> = new Map([['random', random]]);
