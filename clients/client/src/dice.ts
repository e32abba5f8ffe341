import { clone, create } from "@bufbuild/protobuf";
import type { CommandInit } from "./client";
import { isRefusal } from "./errors";
import { CommandSchema, type Command } from "./gen/woundledger/v1/commands_pb";
import { DiceSchema, type Dice } from "./gen/woundledger/v1/dice_pb";

/** The next die that a command with typed dice needs. */
export interface NeededDie {
  /** Such as `d8`. Empty where an outcome can only be declared. */
  die: string;
  lowest: number;
  highest: number;
  purpose: string;
  characterId: string;
  /** What a GM may declare instead. */
  outcomes: string[];
}

/** The die that a `DICE_NEEDED` error asks for. Undefined for any other error. */
export function neededDie(thrown: unknown): NeededDie | undefined {
  if (!isRefusal(thrown, "DICE_NEEDED")) return undefined;
  const { die = "", lowest, highest, purpose = "", character_id = "", outcomes } = thrown.metadata;
  return {
    die,
    lowest: Number(lowest),
    highest: Number(highest),
    purpose,
    characterId: character_id,
    outcomes: outcomes ? outcomes.split("|") : [],
  };
}

/** The command with these answers as its dice: numbers are faces, and texts are declared outcomes. */
export function withDice(command: CommandInit, answers: (number | string)[]): Command {
  const typed = clone(CommandSchema, create(CommandSchema, command));
  (typed.kind.value as { dice?: Dice }).dice = create(DiceSchema, {
    faces: answers.filter((answer) => typeof answer === "number"),
    outcomes: answers.filter((answer) => typeof answer === "string"),
  });
  return typed;
}
