const MARK_HIGH_BITS = 20;

/** 64 bits, as two signed halves. */
export function hashOfId(id: string): [low: number, high: number] {
  let low = 0x811c9dc5;
  let high = id.length;
  for (let at = 0; at < id.length; at += 1) {
    low = mix(low ^ id.charCodeAt(at), 0x85ebca6b);
    high = mix(high + id.charCodeAt(at), 0x27d4eb2f);
  }
  return [low, high];
}

/** One number that stands for a stored record's id, where the id itself should not be kept. */
export function markOf(storedId: string): number {
  const [low, high] = hashOfId(storedId);
  return (high >>> (32 - MARK_HIGH_BITS)) * 2 ** 32 + (low >>> 0);
}

function mix(value: number, multiplier: number): number {
  const product = Math.imul(value, multiplier);
  return product ^ (product >>> 15);
}
