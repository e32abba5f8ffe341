import type { Mirror } from "@woundledger/client";
import { notifyFailure, theme } from "@woundledger/components";
import type { Joined } from "@woundledger/vtt";
import { css, html, LitElement, type CSSResultGroup } from "lit";
import { Room } from "./room";

/** A frame that people see. Until they are connected, it asks for their token. */
export abstract class Page extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    css`
      h1 {
        margin-bottom: 12px;
      }
    `,
  ];

  private room!: Room;

  async show(): Promise<void> {
    this.room = await Room.enter(() => this.requestUpdate());
    document.body.append(this);
  }

  protected abstract seated(mirror: Mirror, room: Room): unknown;

  protected override render() {
    const { room } = this;
    const { mirror, connecting, failure } = room.seat;
    if (mirror) return html`<wl-connection .mirror=${mirror}></wl-connection>${this.seated(mirror, room)}`;
    if (connecting) return html`<p class="muted">Connecting…</p>`;
    return html`<h1>Woundledger</h1>
      <wl-join
        .server=${location.origin}
        .campaignId=${room.campaignId}
        .mayLink=${room.gm}
        .trouble=${failure}
        @wl-join=${({ detail }: CustomEvent<Joined>) => room.join(detail).catch(notifyFailure)}
      ></wl-join>`;
  }
}
