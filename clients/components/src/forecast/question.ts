import { toJsonString } from "@bufbuild/protobuf";
import {
  CommandSchema,
  LedgerError,
  type Command,
  type ForecastResponse,
  type Mirror,
} from "@woundledger/client";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { capital } from "../words";

/** Long enough to let someone finish typing a number. */
const SETTLE_MILLIS = 150;

/** One forecast that follows its plan and the campaign. The last answer stays until the next one comes. */
export class Question implements ReactiveController {
  reply?: ForecastResponse;
  error?: LedgerError;
  /** Whether the answer is to an earlier question. */
  stale = false;

  private asked = "";
  private asking?: AbortController;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Call it on every update: it asks only when something has changed. */
  ask(mirror: Mirror, plan: Command[], characterIds: string[] = []): this {
    const { campaignId, campaign, client } = mirror;
    const steps = plan.map((command) => toJsonString(CommandSchema, command));
    const question = JSON.stringify([campaign.hash, characterIds, steps]);
    if (question === this.asked) return this;
    this.asking?.abort();
    const { signal } = (this.asking = new AbortController());
    [this.asked, this.stale] = [question, true];

    const answer = (reply?: ForecastResponse, error?: LedgerError) => {
      if (signal.aborted) return;
      [this.reply, this.error, this.stale] = [reply, error, false];
      this.host.requestUpdate();
    };
    setTimeout(() => {
      if (signal.aborted) return;
      client.query
        .forecast({ campaignId, characterIds, plan }, { signal })
        .then(answer, (thrown) => answer(undefined, LedgerError.from(thrown)));
    }, SETTLE_MILLIS);
    return this;
  }

  forget(): void {
    this.asking?.abort();
    [this.asked, this.reply, this.error, this.stale] = ["", undefined, undefined, false];
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** The place in the plan, from 1, of the command that was refused. */
  get refusedStep(): number | undefined {
    const index = this.error?.metadata.field?.match(/^plan\[(\d+)]/)?.[1];
    return index ? Number(index) + 1 : undefined;
  }

  /** Why there is no answer, without the path of the field at fault. */
  get trouble(): string {
    const { message = "", metadata } = this.error ?? {};
    return `${capital(message.replace(`${metadata?.field}: `, "").replace(/\.$/, ""))}.`;
  }
}
