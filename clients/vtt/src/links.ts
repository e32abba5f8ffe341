import type { Mirror } from "@woundledger/client";

/** Storage that never leaves this browser. */
export interface Vault {
  get(key: string[]): string | undefined;
  set(key: string[], value: string | undefined): Promise<unknown> | void;
}

/** What stands for a character in a host: an actor, or a token. */
export interface Piece {
  id: string;
  name: string;
  /** The link that the host keeps for it, which every browser at the table can read. */
  shared: unknown;
  share(link: string): Promise<unknown>;
}

/** Which piece is which character. A link to a concealed one stays in the GM's browser until they are revealed. */
export class Links {
  constructor(
    private readonly mirror: Mirror,
    private readonly vault: Vault,
  ) {}

  /** The character, as far as the whole table may know. */
  shared({ shared }: Piece): string | undefined {
    return typeof shared === "string" && shared.startsWith(this.prefix)
      ? shared.slice(this.prefix.length)
      : undefined;
  }

  /** The character, as far as this browser knows. */
  of(piece: Piece): string | undefined {
    return this.shared(piece) ?? (this.mirror.rights.gm ? this.vault.get(this.key(piece)) : undefined);
  }

  /** Links a piece, or unlinks it. */
  async set(piece: Piece, characterId: string | undefined): Promise<void> {
    const open = characterId !== undefined && this.isOpen(characterId);
    if (open || piece.shared) await piece.share(open ? this.prefix + characterId : "");
    await this.vault.set(this.key(piece), open ? undefined : characterId);
  }

  /** Shares the links that were held back for characters who have since been revealed. */
  async release(pieces: Piece[]): Promise<void> {
    for (const piece of pieces) {
      const held = this.shared(piece) ? undefined : this.of(piece);
      if (held && this.isOpen(held)) await this.set(piece, held);
    }
  }

  private isOpen(characterId: string): boolean {
    const { sheets, campaign } = this.mirror;
    return sheets.has(characterId) && !campaign.concealedCharacterIds.includes(characterId);
  }

  /** A link names its campaign, so that it means nothing once the table moves to another. */
  private get prefix(): string {
    return `${encodeURIComponent(this.mirror.campaignId)}/`;
  }

  private key({ id }: Piece): string[] {
    return ["link", this.mirror.campaignId, id];
  }
}
