/** Each tab has its own session store. A browser may refuse either. */
export type Store = "sessionStorage" | "localStorage";

export function load<T>(store: Store, key: string): T | undefined {
  try {
    return JSON.parse(window[store].getItem(`fateroll ${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/** It returns false if the browser would not keep the value. */
export function keep<T>(store: Store, key: string, value: T): boolean {
  try {
    window[store].setItem(`fateroll ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
