/** What the programs that answer HTTP share. */

export {
  ADDRESS_LIST,
  AddressList,
  identifyVisitor,
  LOOPBACK,
  networkOf,
  type Visitor,
} from "./address.ts";
export { Assets } from "./assets.ts";
export {
  bearerToken,
  contentSecurityPolicy,
  protect,
  readFields,
  Refusal,
  refuseCrossSite,
} from "./guards.ts";
export { GuessLimit } from "./guess_limit.ts";
export { type Handler, listen, type Listener, type ListenOptions } from "./listen.ts";
export { isSameSecret } from "../secrets.ts";
