export * from "./client";
export * from "./dice";
export * from "./errors";
export * from "./mirror";
export * from "./rights";
export * from "./watch";
export * from "./words";
export { randomId } from "./retry";

export * from "./gen/woundledger/v1/access_service_pb";
export * from "./gen/woundledger/v1/commands_pb";
export * from "./gen/woundledger/v1/dice_pb";
export * from "./gen/woundledger/v1/events_pb";
export * from "./gen/woundledger/v1/forecast_pb";
export * from "./gen/woundledger/v1/ledger_pb";
export * from "./gen/woundledger/v1/query_service_pb";
export * from "./gen/woundledger/v1/rulesets_pb";
export * from "./gen/woundledger/v1/state_pb";
export * from "./gen/woundledger/v1/views_pb";
