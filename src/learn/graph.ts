export const ELEMENT_TYPES = { float32: 1, int32: 6, int64: 7 } as const;

export type Attributes = Record<string, number | number[]>;

/** One value in a network: an ONNX operation on other values, or a leaf. */
export type Node = {
  op: string;
  inputs: Node[];
  /** Its columns. The rows are left open, except in a weight. */
  width: number;
  attributes?: Attributes;
  /** From the gradient of this value to those of the values that it was made from. */
  backward?: (gradient: Node) => [source: Node, gradient: Node][];
  leaf?: Leaf;
  /** A loop's one step. The loop's first inputs stand for these; any further ones are weights that the step uses. */
  body?: { inputs: Node[]; outputs: Node[] };
};

export type Leaf =
  | { kind: "input" | "indices"; name: string }
  | { kind: "weight"; name: string; rows: number; deviation: number }
  /** An input whose rows are sums of bags from a trained table. */
  | { kind: "lookup"; name: string; table: string }
  /** A dropout mask with as many rows as the input `like`. */
  | { kind: "mask"; like: string; rate: number }
  | { kind: "constant"; values: Float32Array | BigInt64Array };

const leaf = (description: Leaf, width: number): Node => ({ op: "", inputs: [], width, leaf: description });

/** Any ONNX operation. It has no gradient; those below do. */
export const op = (type: string, inputs: Node[], attributes?: Attributes, width: number = inputs[0].width): Node => ({
  op: type,
  inputs,
  attributes,
  width,
});

export function differentiable(
  node: Node,
  backward: (gradient: Node, node: Node) => Node[],
  sources: Node[] = node.inputs,
): Node {
  node.backward = (gradient) => backward(gradient, node).map((part, i) => [sources[i], part]);
  return node;
}

export const input = (name: string, width = 0): Node => leaf({ kind: "input", name }, width);
export const indices = (name: string, width: number): Node => leaf({ kind: "indices", name }, width);
export const lookup = (name: string, table: string, width: number): Node =>
  leaf({ kind: "lookup", name, table }, width);
export const weight = (name: string, rows: number, width: number, deviation: number = rows ** -0.5): Node =>
  leaf({ kind: "weight", name, rows, deviation }, width);
export const integers = (...values: number[]): Node =>
  leaf({ kind: "constant", values: BigInt64Array.from(values, BigInt) }, values.length);
export const scalar = (value: number): Node => leaf({ kind: "constant", values: Float32Array.of(value) }, 1);

const gemm = (a: Node, b: Node, transA: number, transB: number, width: number): Node =>
  op("Gemm", [a, b], { transA, transB }, width);
const sumOver = (x: Node, axis: number, keepdims = 1): Node => op("ReduceSum", [x, integers(axis)], { keepdims });
export const reshape = (x: Node, ...shape: number[]): Node => op("Reshape", [x, integers(...shape)], {}, shape.at(-1));

export const matmul = (a: Node, b: Node): Node =>
  differentiable(op("MatMul", [a, b], {}, b.width), (g) => [gemm(g, b, 0, 1, a.width), gemm(a, g, 1, 0, b.width)]);

/** The dot product of every row of `a` with every row of `b`. */
export const pairwise = (a: Node, b: Node): Node =>
  differentiable(gemm(a, b, 0, 1, 0), (g) => [gemm(g, b, 0, 0, a.width), gemm(g, a, 1, 0, b.width)]);

export const add = (a: Node, b: Node): Node => differentiable(op("Add", [a, b]), (g) => [g, g]);

export const addRow = (x: Node, row: Node): Node => differentiable(op("Add", [x, row]), (g) => [g, sumOver(g, 0)]);

/** Element by element. `b` may also be one column or one number, if nothing trained leads to it. */
export const multiply = (a: Node, b: Node): Node =>
  differentiable(op("Mul", [a, b]), (g) => [op("Mul", [g, b]), op("Mul", [g, a])]);

export const relu = (x: Node): Node =>
  // Clipping a steep multiple gives the step function, faster than the runtime's Sign.
  differentiable(op("Relu", [x]), (g, y) => [op("Mul", [g, op("Min", [op("Mul", [y, scalar(1e20)]), scalar(1)])])]);

export const subtract = (a: Node, b: Node): Node => differentiable(op("Sub", [a, b]), (g) => [g, op("Neg", [g])]);

export const sigmoid = (x: Node): Node =>
  differentiable(op("Sigmoid", [x]), (g, y) => [op("Mul", [g, op("Sub", [y, op("Mul", [y, y])])])]);

export const tanh = (x: Node): Node =>
  differentiable(op("Tanh", [x]), (g, y) => [op("Sub", [g, op("Mul", [g, op("Mul", [y, y])])])]);

/** `width` columns, starting at `from`. */
export const slice = (x: Node, from: number, width: number): Node =>
  differentiable(
    op("Slice", [x, integers(from), integers(from + width), integers(1)], {}, width),
    (g) => [op("Pad", [g, integers(0, from, 0, x.width - from - width)], {}, x.width)],
    [x],
  );

export const concat = (...parts: Node[]): Node => {
  const offset = (count: number): number => parts.slice(0, count).reduce((sum, part) => sum + part.width, 0);
  return differentiable(op("Concat", parts, { axis: 1 }, offset(parts.length)), (g) =>
    parts.map((part, i) => slice(g, offset(i), part.width)),
  );
};

/** Every row at length 1. */
export function unit(x: Node): Node {
  const length = op("Sqrt", [op("Add", [sumOver(op("Mul", [x, x]), 1), scalar(1e-8)])]);
  return differentiable(
    op("Div", [x, length]),
    (g, y) => [op("Div", [op("Sub", [g, op("Mul", [y, sumOver(op("Mul", [g, y]), 1)])]), length])],
    [x],
  );
}

/** Index -1 picks a row of zeros. */
export const gatherPadded = (x: Node, rows: Node): Node => op("Gather", [op("Pad", [x, integers(0, 0, 1, 0)]), rows]);

/** Each row between its neighbours, for a convolution. `neighbourFeeds` makes the feeds that `name` stands for. */
export function window(x: Node, name: string, size = 3): Node {
  return differentiable(
    reshape(gatherPadded(x, indices(name, size)), -1, size * x.width),
    (g) => [sumOver(gatherPadded(reshape(g, -1, x.width), indices(`${name}.mirrored`, size)), 1, 0)],
    [x],
  );
}

/** The mean of each group of rows. `groupFeeds` makes the feeds that `name` stands for. */
export const pool = (x: Node, name: string): Node =>
  multiply(matmul(input(`${name}.members`), x), input(`${name}.shares`, 1));

/** Each group's row, repeated for all its members. */
export const spread = (x: Node, name: string): Node =>
  differentiable(
    reshape(op("Gather", [x, indices(name, 1)]), -1, x.width),
    (g) => [op("MatMul", [input(`${name}.members`), g], {}, x.width)],
    [x],
  );

/** The greatest value of each group of rows, column by column. `peakFeeds` makes the feeds that `name` stands for. */
export const maxPool = (x: Node, name: string): Node =>
  differentiable(
    op("ReduceMax", [op("Gather", [x, indices(`${name}.rows`, 0)])], { axes: [1], keepdims: 0 }),
    (g, y) => {
      const peaks = op("Cast", [op("Equal", [x, spread(y, name)])], { to: ELEMENT_TYPES.float32 });
      // A phrase that is repeated peaks more than once, and its copies share the gradient.
      return [op("Mul", [peaks, spread(op("Div", [g, matmul(input(`${name}.members`), peaks)], {}, x.width), name)])];
    },
    [x],
  );

/** The greater of each two rows, column by column. */
export function maxPoolPairs(x: Node): Node {
  const pairs = differentiable(reshape(x, -1, 2 * x.width), (g) => [reshape(g, -1, x.width)], [x]);
  const first = slice(pairs, 0, x.width);
  return add(first, relu(subtract(slice(pairs, x.width, x.width), first)));
}

/** Does nothing outside training. */
export const dropout = (x: Node, rate: number, like: string): Node =>
  rate > 0 ? multiply(x, leaf({ kind: "mask", like, rate }, x.width)) : x;

export const dense = (x: Node, name: string, width: number, gain = 1): Node =>
  addRow(matmul(x, weight(name, x.width, width, gain * x.width ** -0.5)), weight(`${name}.bias`, 1, width, 0));

/** All that the outputs depend on, inputs first, without going past `known` nodes. */
export function topological(outputs: Node[], known: ReadonlySet<Node> = new Set()): Node[] {
  const seen = new Set<Node>();
  const visit = (node: Node): void => {
    if (seen.has(node)) return;
    if (!known.has(node)) node.inputs.forEach(visit);
    seen.add(node);
  };
  outputs.forEach(visit);
  return [...seen];
}

/** One reverse pass: the gradient of every weight and lookup, given that of the output. It ends at `ends`, and gives theirs too. */
export function gradients(output: Node, seed: Node, ends: ReadonlySet<Node> = new Set()): Map<Node, Node> {
  const order = topological([output], ends);
  const trained = new Set(ends);
  for (const node of order) {
    const { kind } = node.leaf ?? {};
    if (kind === "weight" || kind === "lookup" || node.inputs.some((x) => trained.has(x))) trained.add(node);
  }
  const found = new Map([[output, seed]]);
  for (const node of order.reverse()) {
    const gradient = found.get(node);
    if (!gradient || node.leaf || ends.has(node)) continue;
    if (!node.backward) throw new Error(`${node.op} has no gradient`);
    for (const [source, part] of node.backward(gradient)) {
      const earlier = found.get(source);
      if (trained.has(source)) found.set(source, earlier ? op("Add", [earlier, part]) : part);
    }
  }
  return new Map([...found].filter(([node]) => node.leaf || ends.has(node)));
}
