import { useState } from "react";

/** Which item of a queue is open. When that one leaves the queue, the one that takes its place is. */
export function usePlace<Item>(items: Item[], idOf: (item: Item) => string) {
  const [wanted, setWanted] = useState<{ id?: string; place: number }>({ place: 0 });
  const placeOf = (id: string | undefined) => items.findIndex((item) => idOf(item) === id);
  const found = placeOf(wanted.id);
  const place = found >= 0 ? found : Math.min(wanted.place, items.length - 1);
  const open = (id: string) => setWanted({ id, place: placeOf(id) >= 0 ? placeOf(id) : place });
  function move(steps: number) {
    const next = items[place + steps];
    if (next) open(idOf(next));
  }
  return { current: items[place], open, move };
}
