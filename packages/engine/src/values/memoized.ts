/**
 * Caches a function's result for each object that is its first argument, for as long as that object lives. Any other
 * arguments must follow from the first, because they are not compared.
 */
export function memoized<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    const cached = cache.get(key);
    if (cached !== undefined || cache.has(key)) return cached as Value;
    const value = compute(key, ...rest);
    cache.set(key, value);
    return value;
  };
}
