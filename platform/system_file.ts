/**
 * Reads a file of Linux's /proc or /sys, or gives "" if there is none. Deno opens those only for a
 * program that has every permission, so one that starts processes anyway asks `cat` instead.
 */
export async function readSystemFile(path: string): Promise<string> {
  if (Deno.build.os !== "linux") return "";
  const { stdout } = await new Deno.Command("cat", { args: [path], stderr: "null" }).output();
  return new TextDecoder().decode(stdout);
}
