interface ImportMeta {
  /** The icon of this name at game-icons.net, as SVG path data in a 512 × 512 box. The name must be a literal. */
  icon(name: string): string;
}
