/** @import { Place } from "./types.js" */

import { element, shape, typed } from "./dom.js";

/**
 * Shapes the wood, and draws its lines, star points and coordinates, one unit to a point.
 * @param {Place[][]} rows
 */
export function drawLines(rows) {
  const [columns, longest] = [rows[0].length, Math.max(rows.length, rows[0].length)];
  // The rim holds the coordinates, which need the same share of any board to be legible.
  const rim = longest / 18;
  const [width, height] = [columns + 2 * rim, rows.length + 2 * rim];
  const [right, bottom, label] = [columns - 1, rows.length - 1, 0.47 + rim / 2];
  const svg = typed("lines", SVGSVGElement);
  svg.setAttribute("viewBox", `${-0.5 - rim} ${-0.5 - rim} ${width} ${height}`);
  svg.setAttribute("font-size", String(Math.min(0.55, 0.6 * rim)));
  svg.setAttribute("stroke-width", String(0.014 + longest / 1100));
  svg.replaceChildren(
    ...rows.flatMap((row, y) => [
      shape("path", { d: `M0 ${y}H${right}` }),
      shape("text", { x: -label, y }, row[0].name.slice(1)),
      ...row.flatMap(({ star }, x) => (star ? [shape("circle", { cx: x, cy: y, r: 0.05 + longest / 300 })] : [])),
    ]),
    ...rows[0].flatMap(({ name }, x) => [
      shape("path", { d: `M${x} 0V${bottom}` }),
      shape("text", { x, y: bottom + label }, name[0]),
    ]),
  );
  const { style } = element("goban");
  style.width = `${(100 * width) / Math.max(width, height)}%`;
  style.aspectRatio = `${width} / ${height}`;
  style.setProperty("--rim", String(rim));
  style.setProperty("--points-across", String(width));
}
