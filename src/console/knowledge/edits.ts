/** `members` with one set, in its place, or with it removed. Any text may be a member's name. */
export function withMember<Member>(
  members: Record<string, Member> | undefined,
  name: string,
  member: NoInfer<Member> | undefined,
): Record<string, Member> {
  const changed = new Map(Object.entries(members ?? {}));
  if (member === undefined) changed.delete(name);
  else changed.set(name, member);
  return Object.fromEntries(changed);
}

/** `items` with `item` in the place of those that `isOld` picks, or else at the end; or just without them. */
export function withItem<Item>(items: Item[] = [], isOld: (item: Item) => boolean, item: Item | undefined): Item[] {
  const added = item === undefined ? [] : [item];
  return items.some(isOld) ? items.flatMap((old) => (isOld(old) ? added : [old])) : [...items, ...added];
}
