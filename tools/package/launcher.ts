/** Writes the `ilha` command: a shell script that runs one bundle with Deno. */

import { FOLDER_FLAGS, needsDatabaseFiles, permissionFlags } from "../../platform/permissions.ts";
import { BUNDLE_FLAGS, memoryFlags } from "../../platform/process.ts";
import { bundleName, type Program, VERSION } from "../../platform/release.ts";

const COMMANDS = {
  start: "run a whole realm",
  admin: "operate a realm",
  web: "run the site alone",
  channel: "run one island instance",
  supervisor: "open, close and replace channels",
  panoptico: "run the operations page alone",
  bots: "run headless players",
  replay: "replay a channel's recording",
} satisfies Partial<Record<Program, string>>;

const USAGE = `Usage: ilha COMMAND [options]

${Object.entries(COMMANDS).map(([name, about]) => `  ${name.padEnd(12)}${about}`).join("\n")}

"ilha COMMAND --help" lists a command's options. DENO names the Deno to run on.`;

function quote(word: string): string {
  return /^[\w=,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function branchOf(program: Program): string {
  const flags = [...memoryFlags(program), ...permissionFlags(program, { folders: [] })].map(quote)
    .join(" ");
  const folderFlag = FOLDER_FLAGS[program];
  const folder = folderFlag
    ? ' ${folder:+"--allow-read=$folder"} ${folder:+"--allow-write=$folder"}'
    : "";
  const hasDatabase = needsDatabaseFiles(program);
  const database = hasDatabase ? ' "$reads" "$writes"' : "";
  const lines = [
    "shift",
    ...folderFlag ? [`folder=$(folder_of ${folderFlag} "$@")`] : [],
    ...hasDatabase ? [`reads=$(grant ${program} read)`, `writes=$(grant ${program} write)`] : [],
    `run ${flags}${folder}${database} "$home/lib/${bundleName(program)}" "$@" ;;`,
  ];
  return [`  ${program})`, ...lines].join("\n    ");
}

/** `spareDeno` is tried when there is no `deno` on the PATH. */
export function launcherScript(spareDeno?: string): string {
  const spare = spareDeno ? ` || { [ -z "\${DENO:-}" ] && command -v ${quote(spareDeno)}; }` : "";
  return `#!/bin/sh
# Ilha ${VERSION}: runs one of the programs in lib/, with the permissions that it needs.
set -eu
home=$(readlink -f "$0")
home=\${home%/*}

fail() {
  printf 'ilha: %s\\n' "$1" >&2
  exit 1
}

run() {
  deno=$(command -v "\${DENO:-deno}"${spare}) ||
    fail "cannot find Deno: put deno on the PATH, or set DENO to its path"
  export DENO_NO_UPDATE_CHECK=1
  exec "$deno" run ${BUNDLE_FLAGS.join(" ")} "$@"
}

# A flag that grants the socket or the certificates that DATABASE_URL names.
grant() {
  run ${permissionFlags("grant").map(quote).join(" ")} "$home/lib/${bundleName("grant")}" "$@"
}

# The folder that a flag names. Deno can't be told one with a comma, so one above it stands in.
folder_of() {
  flag=$1 previous= value=
  shift
  for argument do
    [ "$previous" != "$flag" ] || value=$argument
    case $argument in "$flag"=*) value=\${argument#*=} ;; esac
    previous=$argument
  done
  case $value in *,*) dirname "\${value%%,*}," ;; *) printf '%s\\n' "$value" ;; esac
}

case \${1-} in
${(Object.keys(COMMANDS) as Program[]).map(branchOf).join("\n")}
  --version) echo ${quote(VERSION)} ;;
  --help | -h) printf '%s\\n' ${quote(USAGE)} ;;
  "") fail "name a command: see ilha --help" ;;
  *) fail "unknown command '$1': see ilha --help" ;;
esac
`;
}
