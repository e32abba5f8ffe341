export type { Joined } from "./join";
export { Links, type Piece, type Vault } from "./links";
export { Queue } from "./queue";
export { waitingFor } from "./rolls";
export { Seat, type Address } from "./seat";
export { sheetOf } from "./sheet";

import "./footer";
import "./join";
import "./picker";
