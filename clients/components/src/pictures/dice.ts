import type { Ruleset } from "@woundledger/client";

/** Whether the server ever rolls in this game. In R10 the table rolls and reads every pool itself. */
export const rollsDice = ({ name }: Ruleset): boolean => name !== "r10";
