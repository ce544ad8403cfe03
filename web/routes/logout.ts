import { z } from "zod";
import type { Handlers } from "../context.ts";
import { readForm } from "../form.ts";
import { refuseOtherAccount, SHOWN_ACCOUNT, signOut } from "../session.ts";

const FORM = z.object({ account: SHOWN_ACCOUNT });

export const handlers: Handlers = {
  async POST(context) {
    // A malformed body must not prevent logging out.
    const form = await readForm(context, FORM).catch(() => undefined);
    refuseOtherAccount(context, form?.account);
    await signOut(context);
    return context.redirect("/", 303);
  },
};
