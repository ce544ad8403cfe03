import assert from "node:assert/strict";
import { checkPassword, HasherBusyError, PasswordHasher } from "./passwords.ts";

Deno.test("passwords are normalised, never trimmed, and salted", async () => {
  using hasher = new PasswordHasher();
  const hash = await hasher.hash(" caf\u00e9 com leite ");
  assert.match(hash, /^\$argon2id\$/);
  assert.equal(await hasher.verify(" cafe\u0301 com leite ", hash), true);
  assert.equal(await hasher.verify("caf\u00e9 com leite", hash), false);
  assert.equal(await hasher.verify("", hash), false);
  assert.notEqual(await hasher.hash(" caf\u00e9 com leite "), hash);
});

Deno.test("a full queue refuses at once, and a failed job spoils no other", async () => {
  using hasher = new PasswordHasher(2);
  const damaged = assert.rejects(hasher.verify("a password", "not a hash"), /Invalid hash/);
  const good = hasher.hash("a password");
  await assert.rejects(hasher.hash("a password"), HasherBusyError);
  await damaged;
  assert.equal(await hasher.verify("a password", await good), true);
});

Deno.test("a password's length is counted in characters", () => {
  assert.equal(checkPassword("🌴".repeat(7)), "password_short");
  assert.equal(checkPassword("🌴".repeat(256)), undefined);
  assert.equal(checkPassword("a".repeat(257)), "password_long");
});
