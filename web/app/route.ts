import { useEffect, useState } from "preact/hooks";

const current = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

export function goTo(...path: string[]): void {
  location.hash = `#/${path.join("/")}`;
}

/** The parts of `#/page/…`. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
