import { spendAttempt } from "../../platform/accounts/mod.ts";
import { Refusal } from "../../platform/http/mod.ts";
import { exportAccount } from "../../platform/privacy/export.ts";
import type { Handlers } from "../context.ts";
import { redirectToLogin, refuseOtherAccount } from "../session.ts";

const DOWNLOADS = { attempts: 10, windowSeconds: 3600 };

/** "Download my data". */
export const handlers: Handlers = {
  async GET(context) {
    const { account } = context.var.visit;
    const { database } = context.env;
    if (!account) return redirectToLogin(context, "loginForAccount");
    refuseOtherAccount(context, context.req.query("account"));
    const waitSeconds = await spendAttempt(database, [{
      key: `export of ${account.id}`,
      ...DOWNLOADS,
    }]);
    if (waitSeconds > 0) {
      context.header("retry-after", String(waitSeconds));
      throw new Refusal(429, "too_many_downloads");
    }
    return context.body(JSON.stringify(await exportAccount(database, account.id), null, 1), 200, {
      "content-type": "application/json; charset=utf-8",
      "content-disposition": `attachment; filename="account-${account.id}.json"`,
      "cache-control": "no-store",
    });
  },
};
