import { circle, clouds, distanceFrom, FADE, ramp, rgb, type Pen, type Sheet } from '../../../battlefield/painting';

export const SPACE = '#05060f';
const [BLACK, VIOLET, TEAL, ROSE] = [rgb(SPACE), rgb('#35206b'), rgb('#0d5570'), rgb('#a2457f')];
const STARS = ['#ffffff', '#bcd8ff', '#ffe3bd'];

/** 1 beside the map, and 0 where painting stops. */
function nearness({ plan }: Sheet, x: number, y: number): number {
  return ramp(FADE, FADE / 3, distanceFrom(plan.bounds, x, y));
}

function paintNebula(sheet: Sheet): void {
  const warped = (x: number, y: number, size: number, seed: number): number =>
    clouds(x + clouds(x, y, 90, seed + 5) * 110, y + clouds(x, y, 90, seed + 9) * 110, size, seed);
  const violet = sheet.field((x, y) => ramp(0.35, 0.8, warped(x, y, 260, 3)) * nearness(sheet, x, y), 4);
  const teal = sheet.field((x, y) => ramp(0.45, 0.85, warped(x, y, 200, 23)) * nearness(sheet, x, y), 4);
  sheet.wash(
    sheet.field(() => 1, 64),
    (pixel) => {
      const glow = violet.at(pixel.x, pixel.y);
      pixel.mix(BLACK);
      pixel.mix(VIOLET, glow * 0.75);
      pixel.mix(TEAL, teal.at(pixel.x, pixel.y) * 0.6);
      pixel.mix(ROSE, glow ** 4 * 0.3);
    },
  );
}

function paintStars(sheet: Sheet): void {
  const { pen } = sheet;
  for (const { x, y, luck } of sheet.scatter(15, 1, (_x, _y, chance) => chance() < 0.42)) {
    const [size, colour] = [luck() ** 5, STARS[Math.floor(luck() * STARS.length)] ?? '#fff'];
    pen.context.globalAlpha = nearness(sheet, x, y) * (0.3 + 0.7 * luck());
    pen.fill(circle(x, y, 0.4 + size * 0.9), colour);
    if (size < 0.85) continue;
    pen.at({ x, y }, () => {
      const glow = pen.radiant(8, colour, `${colour}30`, `${colour}00`);
      pen.fill(circle(0, 0, 4), glow);
      pen.stroke(new Path2D('M-8 0H8M0-8V8'), glow, 0.7);
    });
  }
  pen.context.globalAlpha = 1;
}

function paintPlanet(pen: Pen): void {
  const ring = (from: number, to: number): void => {
    for (const [reach, width] of [
      [1.75, 6],
      [1.98, 2.5],
    ] as const) {
      const arc = new Path2D();
      arc.ellipse(0, 0, 34 * reach, 8 * reach, -0.35, from, to);
      pen.stroke(arc, '#857068', width);
    }
  };
  ring(Math.PI, 2 * Math.PI);
  pen.fill(circle(0, 0, 40), pen.radiant(40, '#e09a7a', '#e09a7a', '#e09a7a', '#e09a7a80', '#e09a7a00'));
  pen.fill(circle(0, 0, 34), pen.lit(34, '#f3cfa4', '#c47a62', '#d6967a', '#6a3550', '#1c1230', '#0b0a1c'));
  ring(0, Math.PI);
}

export function paintSky(sheet: Sheet): void {
  const { pen, plan } = sheet;
  const { x, y, width, height } = plan.bounds;
  paintNebula(sheet);
  paintStars(sheet);
  pen.at({ x: x + width - 10, y: y + 50 }, () => paintPlanet(pen));
  pen.at({ x: x + 6, y: y + height - 44 }, () =>
    pen.fill(circle(0, 0, 13), pen.lit(13, '#c9d6e6', '#56638a', '#0d1026')),
  );
}
