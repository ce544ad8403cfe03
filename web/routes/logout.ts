import type { Handlers } from "../context.ts";
import { signOut } from "../session.ts";

export const handlers: Handlers = {
  async POST(context) {
    await signOut(context);
    return context.redirect("/", 303);
  },
};
