import type { Board, Sheet } from "@woundledger/client";

/** What a game's picture is drawn from. */
export interface Subject {
  sheet: Sheet;
  board: Board;
  /** Opens a hit with these of the game's fields filled in. Unset if the caller may record none. */
  hit?: (fields: Record<string, string>) => void;
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
