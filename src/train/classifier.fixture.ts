import { pick, seeded } from "../learn/random.ts";

export const JOBS = {
  "0110": ["Cook", "Chef", "kitchen menu sauces baking grill dishes"],
  "0120": ["Welder", "Metalworker", "steel welding torch pipes grinding workshop"],
  "0210": ["Nurse", "Carer", "patients ward medication wounds hospital doctors"],
};
const FILLER = "friendly team reliable modern growing hours".split(" ");

export function invented(count, seed) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, i) => {
    const [label, [first, second, words]] = Object.entries(JOBS)[i % 3];
    const text = Array.from({ length: 10 }, (_, at) => pick(at % 3 ? words.split(" ") : FILLER, random)).join(" ");
    return { title: pick([first, second], random), text, label };
  });
}
