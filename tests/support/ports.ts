/** Below the range from which the system picks the ports of outgoing connections. */
const FIRST_PORT = 10_000;
const PORT_SPAN = 22_000;

/** The first of `count` consecutive loopback ports that are free at this moment. */
export function freePorts(count = 1): number {
  for (let attempt = 0; attempt < 100; attempt++) {
    const first = FIRST_PORT + Math.floor(Math.random() * (PORT_SPAN - count));
    if (Array.from({ length: count }, (_, i) => first + i).every(isFree)) return first;
  }
  throw new Error(`found no ${count} free ports in a row`);
}

/** Whether nothing listens on this loopback port. */
export function isFree(port: number): boolean {
  try {
    Deno.listen({ hostname: "127.0.0.1", port }).close();
    return true;
  } catch {
    return false;
  }
}
