import type { VNode } from "preact";
import { Logo, withNext } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";
import { LogoutForm } from "./logout_form.tsx";

export function Header({ visit }: { visit: Visit }): VNode {
  const { account, text: { nav }, url } = visit;
  const next = url.searchParams.get("next");
  const link = (href: string, label: string): VNode => (
    <a href={href} aria-current={href.split("?")[0] === url.pathname ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <header class="masthead">
      <a class="skip button" href="#content">{nav.skip}</a>
      <a href="/">
        <Logo />
      </a>
      <nav>
        {link("/#realm", nav.channels)}
        {link("/leaderboard", nav.leaderboard)}
        {account ? link("/account", nav.account) : link(withNext("/login", next), nav.login)}
        <LogoutForm visit={visit} />
      </nav>
      <a class="button primary" href={account ? "/play" : withNext("/signup", next)}>
        {account ? nav.play : nav.signup}
      </a>
    </header>
  );
}
