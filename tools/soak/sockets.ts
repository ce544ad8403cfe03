/** A process's sockets, as Linux reports them. */

const ESTABLISHED = "01";

/**
 * How many sockets a process holds, less its live connections to or from `pooledPorts`, which pools
 * open and close as they like. One that the peer has closed or reset counts.
 */
export async function countSockets(pid: number, pooledPorts: readonly number[]): Promise<number> {
  const pooled = new Set<string>();
  for (
    const line of (await Deno.readTextFile(`/proc/${pid}/net/tcp`)).trim().split("\n").slice(1)
  ) {
    const [, local, remote, state, , , , , , inode] = line.trim().split(/\s+/);
    const ports = [local, remote].map((address) => parseInt(address.split(":")[1], 16));
    if (state === ESTABLISHED && ports.some((port) => pooledPorts.includes(port))) {
      pooled.add(`socket:[${inode}]`);
    }
  }
  let count = 0;
  for await (const { name } of Deno.readDir(`/proc/${pid}/fd`)) {
    const target = await Deno.readLink(`/proc/${pid}/fd/${name}`).catch(() => "");
    if (target.startsWith("socket:") && !pooled.has(target)) count++;
  }
  return count;
}
