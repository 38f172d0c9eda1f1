import { differentiable, integers, type Node, op, reshape, scalar } from "./graph.ts";

const times = (a: Node, b: Node): Node => op("Mul", [a, b]);
const minus = (a: Node, b: Node): Node => op("Sub", [a, b]);
const meanOf = (x: Node): Node => op("ReduceMean", [x], { axes: [1] });

/** `gain` and `bias` are single rows, and are not trained. */
export const layerNorm = (x: Node, gain: Node, bias: Node, epsilon: number): Node =>
  differentiable(
    op("LayerNormalization", [x, reshape(gain, -1), reshape(bias, -1)], { epsilon }),
    (g) => {
      const centred = minus(x, meanOf(x));
      const variance = op("Add", [meanOf(times(centred, centred)), scalar(epsilon)]);
      const scaled = times(g, gain);
      const along = times(centred, op("Div", [meanOf(times(scaled, centred)), variance]));
      return [op("Div", [minus(minus(scaled, meanOf(scaled)), along), op("Sqrt", [variance])])];
    },
    [x],
  );

/** Twice the normal distribution function, in the form that the runtime fuses. */
const twicePhi = (x: Node): Node => op("Add", [op("Erf", [op("Div", [x, scalar(Math.SQRT2)])]), scalar(1)]);

export const gelu = (x: Node): Node =>
  differentiable(
    times(times(x, twicePhi(x)), scalar(0.5)),
    (g) => {
      const density = op("Exp", [times(times(x, x), scalar(-0.5))]);
      const slope = op("Add", [
        times(twicePhi(x), scalar(0.5)),
        times(times(x, density), scalar((2 * Math.PI) ** -0.5)),
      ]);
      return [times(g, slope)];
    },
    [x],
  );

/**
 * Multi-head attention within strips: runs of as many rows as `mask` has columns. For each row, `mask` holds what is
 * added to its scores for the rows of its strip.
 */
export function attention(query: Node, key: Node, value: Node, mask: Node, heads: number): Node {
  const { width } = query;
  const length = (): Node => op("Shape", [mask], { start: 1 });
  const shaped = (x: Node, ...parts: Node[]): Node => op("Reshape", [x, op("Concat", parts, { axis: 0 })]);
  const split = (x: Node, perm = [0, 2, 1, 3]): Node =>
    op("Transpose", [shaped(x, integers(-1), length(), integers(heads, width / heads))], { perm });
  const join = (x: Node): Node => reshape(op("Transpose", [x], { perm: [0, 2, 1, 3] }), -1, width);
  const product = (a: Node, b: Node): Node => op("MatMul", [a, b]);
  const flipped = (x: Node): Node => op("Transpose", [x], { perm: [0, 1, 3, 2] });
  const scale = (x: Node): Node => times(x, scalar((width / heads) ** -0.5));
  // Built anew for the gradient: working the shares out again costs less than keeping them.
  const shares = (): Node => {
    const scores = scale(product(split(query), split(key, [0, 2, 3, 1])));
    return op("Softmax", [op("Add", [scores, shaped(mask, integers(-1, 1), length(), length())])]);
  };
  return differentiable(
    join(product(shares(), split(value))),
    (g) => {
      const [weights, back] = [shares(), split(g)];
      const pull = times(weights, product(back, split(value, [0, 2, 3, 1])));
      const scores = minus(pull, times(weights, op("ReduceSum", [pull, integers(3)])));
      return [
        scale(join(product(scores, split(key)))),
        scale(join(product(flipped(scores), split(query)))),
        join(product(flipped(weights), back)),
      ];
    },
    [query, key, value],
  );
}
