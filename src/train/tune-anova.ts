/** `share` is eta squared: the share of all variance that lies between the groups. */
export type Anova = { f: number; p: number; share: number };

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const squaresAround = (values: number[], centre: number): number =>
  values.reduce((sum, value) => sum + (value - centre) ** 2, 0);

/** Of a whole number, or one and a half. */
function logGamma(x: number): number {
  let sum = Number.isInteger(x) ? 0 : Math.log(Math.PI) / 2;
  for (let factor = x - 1; factor > 0; factor--) sum += Math.log(factor);
  return sum;
}

/** The regularised incomplete beta function, by its power series, on the side where that converges quickly. */
function incompleteBeta(x: number, a: number, b: number): number {
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a);
  let sum = 0;
  for (let [term, n] = [1, 0]; term > 1e-14; term *= (x * (a + b + n)) / (a + 1 + n), n++) sum += term;
  return (Math.exp(a * Math.log(x) + b * Math.log1p(-x) + logGamma(a + b) - logGamma(a) - logGamma(b)) * sum) / a;
}

/** One-way analysis of variance. It needs two groups, and some variance within them. */
export function anova(groups: number[][]): Anova | null {
  const all = groups.flat();
  const within = groups.reduce((sum, group) => sum + squaresAround(group, mean(group)), 0);
  const between = Math.max(0, squaresAround(all, mean(all)) - within);
  const [freeBetween, freeWithin] = [groups.length - 1, all.length - groups.length];
  if (freeBetween < 1 || freeWithin < 1 || within < 1e-12) return null;
  return {
    f: between / freeBetween / (within / freeWithin),
    p: incompleteBeta(within / (within + between), freeWithin / 2, freeBetween / 2),
    share: between / (within + between),
  };
}
