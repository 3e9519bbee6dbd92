// Decay curves: one metric as the evidence recedes, and as the history grows.

const CURVES = [
  { key: "distance", title: "Against the distance to the evidence", unit: "tokens back to the evidence" },
  { key: "history", title: "Against the length of the history", unit: "tokens of history" },
];

const CURVE_PLOT = { width: 480, height: 250, left: 52, right: 476, top: 12, bottom: 190 };

function decayCharts(board, metric) {
  const systems = scoredOn(board, metric);
  const pointsOf = (system, { key }) => system.decay[key].filter((point) => metric.name in point.metrics);
  const charts = CURVES.map((curve) => {
    const lines = systems.map((system) => ({ system, points: pointsOf(system, curve) }));
    return (
      lines.some(({ points }) => points.length > 1) &&
      el("figure", el("figcaption", curve.title), decayPlot(board, metric, curve, lines))
    );
  });
  return (
    charts.some(Boolean) &&
    chartCard(
      `How ${metric.name} decays`,
      "Whiskers are 95% intervals. Bands differ in their mix of skills, so read a system beside the others.",
      board,
      systems.filter((system) => CURVES.some((curve) => pointsOf(system, curve).length > 0)),
      charts,
    )
  );
}

function decayPlot(board, metric, curve, lines) {
  const { width, height, left, right, top, bottom } = CURVE_PLOT;
  const sizes = new Map(lines.flatMap(({ points }) => points.map((point) => [point.up_to, point.queries])));
  const first = Math.min(...sizes.keys());
  const step = (right - left) / (Math.log2(Math.max(...sizes.keys()) / first) + 1);
  const x = (tokens) => left + step * (Math.log2(tokens / first) + 0.5);
  const y = (score) => bottom - ((bottom - top) * score) / metric.top;
  const centred = (across, down, text) => el("text", { x: across, y: down, "text-anchor": "middle" }, text);
  const describe = (system, point) =>
    `${system.name}: ${showScore(point.metrics[metric.name])} at up to ${showTokens(point.up_to)} ${curve.unit}`;
  const drawn = lines.map(({ system, points }, place) => {
    // Systems stand a little apart, or equal scores would hide each other.
    const aside = (place - (lines.length - 1) / 2) * Math.min(5, step / 2 / lines.length);
    const at = (point) => [x(point.up_to) + aside, y(point.metrics[metric.name])];
    return el(
      "g",
      { vars: { colour: colourOf(board, system) } },
      el("polyline", { points: points.map(at).join(" ") }),
      points.map((point) => {
        const [cx, cy] = at(point);
        const [y1, y2] = point.intervals[metric.name].map(y);
        return [
          el("line.whisker", { x1: cx, x2: cx, y1, y2 }),
          el("circle", { cx, cy, r: 4 }, el("title", describe(system, point))),
        ];
      }),
    );
  });
  const label = lines.flatMap(({ system, points }) => points.map((point) => describe(system, point)));
  return el(
    "svg.decay",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label.join(". ") },
    [0, metric.top / 2, metric.top].map((score) => [
      el("line.grid", { x1: left, x2: right, y1: y(score), y2: y(score) }),
      el("text", { x: left - 10, y: y(score) + 4, "text-anchor": "end" }, score),
    ]),
    el("text", { x: 0, y: bottom + 18 }, "up to"),
    el("text", { x: 0, y: bottom + 34 }, "queries"),
    [...sizes].map(([tokens, queries]) => [
      centred(x(tokens), bottom + 18, showTokens(tokens)),
      centred(x(tokens), bottom + 34, queries.toLocaleString("en")),
    ]),
    centred((left + right) / 2, height - 4, curve.unit),
    drawn,
  );
}

function showTokens(tokens) {
  return tokens < 1e6 ? `${tokens / 1e3}k` : `${Math.round(tokens / 1e6)}M`;
}
