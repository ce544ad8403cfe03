import type { VNode } from "preact";
import { Logo } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";

export function Header({ visit }: { visit: Visit }): VNode {
  const { account, text: { nav }, url } = visit;
  const link = (href: string, label: string): VNode => (
    <a href={href} aria-current={href === url.pathname ? "page" : undefined}>{label}</a>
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
        {account ? link("/account", nav.account) : link("/login", nav.login)}
        {account && (
          <form method="post" action="/logout">
            <button type="submit">{nav.logout}</button>
          </form>
        )}
      </nav>
      <a class="button primary" href={account ? "/play" : "/signup"}>
        {account ? nav.play : nav.signup}
      </a>
    </header>
  );
}
