export interface Slot<T> {
  item: T;
  gone: boolean;
}

/** Brings the slots up to date. None moves or changes hands, and new items go at the end. */
export function inArrivalOrder<T extends { id: string }>(slots: Slot<T>[], items: T[]): Slot<T>[] {
  const unplaced = new Map(items.map((item) => [item.id, item]));
  const kept = slots.map((slot) => {
    const item = slot.gone ? undefined : unplaced.get(slot.item.id);
    if (item) unplaced.delete(item.id);
    return { item: item ?? slot.item, gone: !item };
  });
  return [...kept, ...[...unplaced.values()].map((item) => ({ item, gone: false }))];
}
