/** Goes in front of a bundle, to give Deno 1.37 what Deno 2 has. None of it is ever shipped. */

import oldDiagnostics from "node:diagnostics_channel";
import oldEvents from "node:events";
import oldOs from "node:os";
import oldPath from "node:path";
import oldFs from "node:fs";
import oldUrl from "node:url";
import oldUtil from "node:util";
import oldWorkerThreads from "node:worker_threads";
import oldBuffer from "node:buffer";
import oldAssert from "node:assert";
import oldModule from "node:module";
import oldCrypto from "node:crypto";
import oldHttp from "node:http";
import oldHttps from "node:https";
import oldNet from "node:net";
import oldStream from "node:stream";
import oldTls from "node:tls";
import oldZlib from "node:zlib";
import oldProcess from "node:process";
import * as oldTimers from "node:timers";

Object.assign(globalThis, {
  Buffer: oldBuffer.Buffer,
  process: oldProcess,
  global: globalThis,
  setImmediate: oldTimers.setImmediate,
  clearImmediate: oldTimers.clearImmediate,
});

Symbol.dispose ??= Symbol.for("Symbol.dispose");
Symbol.asyncDispose ??= Symbol.for("Symbol.asyncDispose");
URL.parse ??= (text, base) => URL.canParse(text, base) ? new URL(text, base) : null;
Promise.withResolvers ??= () => {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};

oldDiagnostics.tracingChannel = () => ({ hasSubscribers: false });
const OLD_MODULES = {
  events: oldEvents,
  os: oldOs,
  path: oldPath,
  fs: oldFs,
  url: oldUrl,
  util: oldUtil,
  worker_threads: oldWorkerThreads,
  buffer: oldBuffer,
  assert: oldAssert,
  module: oldModule,
  crypto: oldCrypto,
  http: oldHttp,
  https: oldHttps,
  net: oldNet,
  stream: oldStream,
  tls: oldTls,
  zlib: oldZlib,
  diagnostics_channel: oldDiagnostics,
};
oldProcess.getBuiltinModule = (name) => OLD_MODULES[name.replace("node:", "")];
oldProcess.cpuUsage = oldProcess.threadCpuUsage = () => ({ user: 0, system: 0 });
Object.defineProperty(Deno, "build", { value: { ...Deno.build, standalone: true } });
for (const stream of [Deno.stdin, Deno.stdout, Deno.stderr]) stream.isTerminal = () => false;

/** It matches no address. The test trusts no proxy, and stays within the limits per address. */
globalThis.BlockList = class {
  addSubnet() {}
  check = () => false;
};

/** Its own `setTimeout` of node:timers/promises cannot be aborted. */
globalThis.oldSleep = (delayMs, value, { signal } = {}) =>
  new Promise((resolve, reject) => {
    setTimeout(() => signal?.aborted ? reject(signal.reason) : resolve(value), delayMs);
  });

Deno.FsFile.prototype.tryLock = () => Promise.resolve(true);
Deno.FsFile.prototype.sync = function () {
  // deno-lint-ignore no-deprecated-deno-api
  return Deno.fsync(this.rid);
};
Deno.FsFile.prototype[Symbol.dispose] = Deno.FsFile.prototype.close;
