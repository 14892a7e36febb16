// How each kind of figure looks. Positions and sizes here are in pixels.

import { colors } from "./theme.js";

const PAINTS = new Map(
  Object.entries({
    red: "#e5484d",
    orange: "#f08c2e",
    yellow: "#f2c230",
    green: "#46a758",
    blue: "#3e7bfa",
    purple: "#8e4ec6",
    pink: "#ee7fb2",
    brown: "#9a6a43",
    black: "#23262d",
    white: "#ffffff",
    grey: "#9aa0ab",
  }),
);
const SMALLEST = 7; // Whatever the zoom, a thing stays this large, unless it is one of a crowd.

export const font = (size, weight = 500) => `${weight} ${size}px Inter, system-ui, sans-serif`;

export function paint(context, { fill, stroke, width = 1, dash = [], alpha = 1 }) {
  if (fill) Object.assign(context, { fillStyle: fill, globalAlpha: alpha }).fill();
  context.globalAlpha = 1;
  if (!stroke) return;
  context.setLineDash(dash);
  Object.assign(context, { strokeStyle: stroke, lineWidth: width }).stroke();
  context.setLineDash([]);
}

export function disc(context, [x, y], radius, style) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  paint(context, style);
}

export function line(context, points, style, closed = false) {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  if (closed) context.closePath();
  paint(context, style);
}

export function sizeOf(figure, scale) {
  if (figure.kind === "thing") return figure.size.map((side) => Math.max(side * scale, Math.min(SMALLEST, scale / 6)));
  return Array(2).fill(figure.kind === "person" ? Math.max(0.42 * scale, 16) : 12);
}

export const fillOf = (figure) =>
  figure.small ? (PAINTS.get(figure.color?.split(" ").at(-1)) ?? colors.thing) : colors.furniture;

export function thing(context, figure, [x, y], scale) {
  const [width, height] = sizeOf(figure, scale);
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, Math.min(width, height, 14) / (figure.small ? 2 : 3));
  paint(context, { fill: fillOf(figure), stroke: figure.small ? colors.wall : colors.edge });
  const tint = figure.state === "on" ? PAINTS.get("yellow") : !figure.small && PAINTS.get(figure.color);
  if (tint) paint(context, { fill: tint, alpha: figure.state === "on" ? 0.9 : 0.25 });
}

export function person(context, figure, [x, y], scale) {
  const radius = sizeOf(figure, scale)[0] / 2;
  disc(context, [x, y], radius, { fill: figure.id === "speaker" ? colors.ink : colors.person });
  disc(context, [x, y - 0.25 * radius], 0.27 * radius, { fill: colors.floor });
  context.beginPath();
  context.ellipse(x, y + 0.55 * radius, 0.48 * radius, 0.42 * radius, 0, Math.PI, 0);
  paint(context, { fill: colors.floor });
}

export function robot(context, { yaw, radius: metres }, at, scale) {
  const radius = Math.max(metres * scale, 9);
  const ahead = (angle, share) => [
    at[0] + share * radius * Math.cos(yaw + angle),
    at[1] - share * radius * Math.sin(yaw + angle),
  ];
  disc(context, at, radius + 6, { fill: colors.accent, alpha: 0.16 });
  disc(context, at, radius, { fill: colors.accent, stroke: colors.floor, width: 2 });
  line(
    context,
    [ahead(0, 0.62), ahead(2.35, 0.58), ahead(Math.PI, 0.18), ahead(-2.35, 0.58)],
    { fill: colors.floor },
    true,
  );
}

export function pill(context, words, [wanted, y], fill) {
  context.font = font(12, 600);
  const width = context.measureText(words).width + 14;
  const x = Math.min(Math.max(wanted, width / 2), context.canvas.width / devicePixelRatio - width / 2);
  context.beginPath();
  context.roundRect(x - width / 2, y - 10, width, 20, 10);
  paint(context, { fill });
  Object.assign(context, { fillStyle: colors.panel }).fillText(words, x, y + 0.5);
}
