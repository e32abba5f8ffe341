import type { Token } from "./gen/woundledger/v1/access_service_pb";
import type { Command } from "./gen/woundledger/v1/commands_pb";
import { Role } from "./gen/woundledger/v1/ledger_pb";
import { FieldKind, type FormField, type Ruleset } from "./gen/woundledger/v1/rulesets_pb";
import type { Campaign } from "./gen/woundledger/v1/views_pb";

const isActor = ({ kind }: FormField) => kind === FieldKind.ACTOR;

/** What a frontend should offer to a caller. The server has the last word. */
export class Rights {
  readonly admin: boolean;
  /** True of the admin too. */
  readonly gm: boolean;
  readonly player: boolean;
  readonly typesFaces: boolean;

  constructor(
    private readonly caller: Token,
    campaign: Campaign,
    private readonly ruleset: Ruleset,
  ) {
    this.admin = caller.role === Role.ADMIN;
    this.gm = this.admin || caller.role === Role.GM;
    this.player = caller.role === Role.PLAYER;
    this.typesFaces = this.gm || (this.player && campaign.playersMayTypeFaces);
  }

  /** Whether this is one of a player's own characters. */
  owns(characterId: string): boolean {
    return this.player && this.caller.characterIds.includes(characterId);
  }

  actsAs(characterId: string): boolean {
    return this.gm || this.owns(characterId);
  }

  mayFill(field: FormField): boolean {
    return this.gm || (this.player && !field.gmOnly);
  }

  /** Whether to offer a command, such as one of a sheet's `actions`. */
  maySend({ kind }: Command): boolean {
    if (!this.player) return this.gm;
    switch (kind.case) {
      case "recordRoll":
        return this.owns(kind.value.characterId);
      case "treat":
        return true;
      case "act": {
        const part = kind.value.ruleset.value as { kind?: { case?: string } } | undefined;
        const chosen = part?.kind?.case;
        const within = (move: FormField) =>
          move.table || move.fields.some(isActor) || this.owns(kind.value.characterId);
        return this.ruleset.moves.some(
          (move) => (!chosen || move.name === chosen) && !move.gmOnly && within(move),
        );
      }
      default:
        return false;
    }
  }
}
